package org.methylstream.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/**
 * One headless Chromium, shared by the tests that ask for it. Without one they are skipped, but in
 * CI.
 */
final class Browser implements AutoCloseable {
  final ChromeDriver driver;
  private final Path downloads;

  private Browser(Path chromium, Path chromedriver) throws IOException {
    downloads = Files.createTempDirectory(Node.HOME.resolve("system-tests/target"), "downloads");
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.toFile())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--disable-component-update")
            .setExperimentalOption(
                "prefs",
                Map.of(
                    "download.default_directory",
                    downloads.toString(),
                    "profile.default_content_setting_values.automatic_downloads",
                    1));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.toFile())
                .withTimeout(Node.PATIENCE)
                .build(),
            options);
    driver.manage().timeouts().scriptTimeout(Node.PATIENCE);
  }

  /** Loads a page afresh, even where only the part after its # differs. */
  void open(Object address) {
    driver.get("about:blank");
    driver.manage().window().setSize(new Dimension(1280, 1000));
    driver.get(address.toString());
  }

  /** Waits for it to be shown. */
  WebElement find(String selector) {
    return Node.eventually()
        .ignoreExceptions()
        .until(() -> driver.findElement(By.cssSelector(selector)), WebElement::isDisplayed);
  }

  void press(String label) {
    find("button[aria-label='" + label + "']").click();
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** The text of each element that matches and is shown, all read at one moment. */
  List<String> texts(String selector) {
    Object found =
        run(
            "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.textContent)",
            selector);
    return ((List<?>) found).stream().map(String::valueOf).toList();
  }

  void awaitText(String selector, String part) {
    Node.eventually()
        .untilAsserted(() -> assertThat(String.join("\n", texts(selector))).contains(part));
  }

  /** Presses a button, and takes the file that it saves. */
  String download(String label, String name) throws IOException {
    press(label);
    Path file = downloads.resolve(name);
    // Chromium holds the name with an empty file until the whole one takes its place.
    Node.eventually().until(() -> Files.exists(file) && Files.size(file) > 0);
    String content = Files.readString(file);
    Files.delete(file);
    return content;
  }

  /**
   * Script errors and breaches of the security policy since the last call. A refused request is
   * none.
   */
  List<String> complaints() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> !message.contains("Failed to load resource"))
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  /** Gives a test the one instance. */
  static final class Shared implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getParameter().getType() == Browser.class;
    }

    @Override
    public Browser resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .computeIfAbsent(Browser.class, _ -> start(), Browser.class);
    }

    private static Browser start() {
      try {
        return new Browser(
            program("chromium").orElseThrow(), program("chromedriver").orElseThrow());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  static boolean isExpected() {
    return System.getenv("CI") != null
        || (program("chromium").isPresent() && program("chromedriver").isPresent());
  }

  private static Optional<Path> program(String name) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, 0))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
