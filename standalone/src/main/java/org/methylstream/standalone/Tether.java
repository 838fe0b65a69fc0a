package org.methylstream.standalone;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Ends this process with the command that started it, even one that was killed outright. */
@Singleton
final class Tether {
  /** The command holds this process's standard input open, and writes nothing to it. */
  void watch(@Observes StartupEvent event) {
    Thread.ofPlatform().daemon().name("tether").start(Tether::exitAtEndOfInput);
  }

  private static void exitAtEndOfInput() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      Quarkus.asyncExit();
    }
  }
}
