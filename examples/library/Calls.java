import org.methylstream.model.ModelFile;
import org.methylstream.sequence.ScanOptions;

/** Prints a sequence's sites with the scoring library alone: java Calls.java MODEL SEQUENCE */
void main(String[] arguments) {
  var model = ModelFile.read(Path.of(arguments[0]));
  for (var row : model.scan("mine", arguments[1], ScanOptions.DEFAULT).rows()) {
    IO.println(row.position() + " " + row.modification() + " " + row.score() + " " + row.call());
  }
}
