package org.methylstream.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String[] SERVICES = in("gateway", "encoder", "basemodel", "meta");
  private static final String[] SCIENCE =
      in("sequence", "genome", "encoding", "model", "explain", "reports", "learning", "genes");
  private static final String[] QUARKUS = {
    "io.quarkus..", "io.smallrye..", "io.vertx..", "jakarta..", "org.eclipse.microprofile.."
  };

  private static JavaClasses product;

  @BeforeAll
  static void read() throws IOException {
    try (Stream<Path> folders =
        Files.find(Node.HOME, 4, (path, _) -> path.endsWith("target/classes"))) {
      product = new ClassFileImporter().importPaths(folders.toList());
    }
  }

  @Test
  void modulesFormNoCycle() {
    slices().matching("org.methylstream.(*)..").should().beFreeOfCycles().check(product);
  }

  @Test
  void servicesMeetOnlyOnKafka() {
    for (String service : SERVICES) {
      noClasses()
          .that()
          .resideOutsideOfPackage(service)
          .should()
          .dependOnClassesThat()
          .resideInAPackage(service)
          .check(product);
    }
  }

  @Test
  void onlyServicesKnowQuarkus() {
    noClasses()
        .that()
        .resideOutsideOfPackages(SERVICES)
        .and()
        .resideOutsideOfPackages(in("service", "standalone"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(QUARKUS)
        .check(product);
  }

  @Test
  void theScienceKnowsNoKafka() {
    noClasses()
        .that()
        .resideInAnyPackage(SCIENCE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.kafka..", "org.methylstream.messages..")
        .check(product);
  }

  @Test
  void scoringNeedsNoLearner() {
    noClasses()
        .that()
        .resideInAnyPackage(SERVICES)
        .or()
        .resideInAnyPackage(
            in("sequence", "encoding", "model", "explain", "messages", "service", "client"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.methylstream.learning..", "smile..", "ml.dmlc..", "com.microsoft.ml..")
        .check(product);
  }

  @Test
  void nothingUsesJavaSerialisation() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
        .check(product);
  }

  private static String[] in(String... modules) {
    return Stream.of(modules)
        .map(module -> "org.methylstream." + module + "..")
        .toArray(String[]::new);
  }
}
