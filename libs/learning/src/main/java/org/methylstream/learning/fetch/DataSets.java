package org.methylstream.learning.fetch;

import static java.util.stream.Collectors.groupingBy;
import static org.methylstream.sequence.InputException.quote;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.methylstream.model.Spelling;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.read.SequenceFiles;
import org.methylstream.sequence.read.SequenceRecord;
import org.methylstream.sequence.table.LabelledSequence;
import org.methylstream.sequence.table.LabelledTable;

/** The catalogue of public data. */
public final class DataSets {
  private static final String M5C = "m5C-Seq, as m5CStack uses it; no licence stated";
  private static final PinnedFile HUMAN_TEST =
      m5cTest("human", "27e1b66260711032941f0e2e6dc0874f4021712680f542c1f762e3f67ac2f3f6");

  private DataSets() {}

  public static List<DataSet> all() {
    return List.of(
        new DataSet(
            "meta-2om",
            "Human Nm sites of Meta-2OM, after i2OM; MIT licence",
            List.of(
                meta2om(
                    "cross_val/1/cv_train_1.csv",
                    "b28dabdcea947f2f0cdadfa8457c255f2ee4cd029c37b3557b2592ba3243463a"),
                meta2om(
                    "cross_val/1/cv_val_1.csv",
                    "bac21bd74daee18cb81b360dd915a0b346a71cb94603c8ef972277f7a01bf0b7"),
                meta2om(
                    "independent_test/independent_test.csv",
                    "cddbd14b9257a8f5dd202976b7982b72d03fef09a1680784f45ab2451e1090e4")),
            files ->
                Map.of(
                    "train",
                    files.stream()
                        .limit(2)
                        .flatMap(file -> LabelledTable.read(file).stream())
                        .toList(),
                    "test",
                    LabelledTable.read(files.getLast()))),
        m5c(
            "m5c-zebrafish",
            "danio",
            "7acf49a904ef8da37b496e2467bdff179c7ae3bcd7b94d47ad51940eafd037fe",
            m5cTest("danio", "c07eb8dab9a462b80af18561b73db7c36daa896a34059091f2162171c689b149")),
        m5c(
            "m5c-fly",
            "drosophila",
            "ab0e75b79b71b8e34ab378ee8d76fb8fb38a0bc89fc6ba5047800410fab429b2",
            m5cTest(
                "drosophila", "81811eea89c23dbc6c76c36a4b7ccb781117e38a881f4ad51bf856016ed35cd9")),
        m5c(
            "m5c-mouse",
            "mouse",
            "bed1bb4110db66b01d48437ebd16965e7fd0195e11939547c6081d0fef8c17fa",
            m5cTest("mouse", "4914d6dd60730afdf95523da4e51859dbd889f4095ec432913c41147f3c45f8c")),
        new DataSet(
            "m5c-human",
            M5C + ". Its human test set, split four to one",
            List.of(HUMAN_TEST),
            files -> fifths(halves(files.getFirst()))),
        m5c("m5c-human-paper", "human", "b412e51a73a8da75c0efb34bf9709de9102bfdd7", HUMAN_TEST),
        GeneData.SET,
        new DataSet(
            "human-background",
            "GENCODE 28 transcripts of the first 10 Mb of chromosome 1, from ARMOR; MIT licence",
            List.of(
                new PinnedFile(
                    "csoneson/ARMOR",
                    "e7e0a8aeba3b91ff474f88baf7458103063459ca",
                    "example_data/reference/Gencode28/gencode.v28.transcripts.1.1.10M.fa.gz",
                    "0e6c1931ce8a9e4e093ae624e0ec14b2ab282ca4cc1e7f9364e6ec8f321389fb")),
            _ -> Map.of()));
  }

  public static DataSet find(String name) {
    return all().stream()
        .filter(set -> set.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "there is no data set "
                        + quote(name)
                        + Spelling.hint(name, all().stream().map(DataSet::name).toList())));
  }

  private static PinnedFile meta2om(String path, String hash) {
    return new PinnedFile(
        "kuratahiroyuki/Meta-2OM",
        "b120e4758807822efd8440a14471ad9f6d0adeb7",
        "data/dataset/" + path,
        hash);
  }

  private static PinnedFile m5cSeq(String path, String hash) {
    return new PinnedFile(
        "Z-Abbas/m5C-Seq", "b13926b98314760a2816bec03abb49a52c671451", path, hash);
  }

  private static PinnedFile m5cTest(String species, String hash) {
    return m5cSeq("Independent Test Data/ind_" + species + ".fasta", hash);
  }

  private static DataSet m5c(String name, String species, String trainingHash, PinnedFile test) {
    return new DataSet(
        name,
        M5C,
        List.of(m5cSeq("Training Data/train_" + species + ".fasta", trainingHash), test),
        files -> Map.of("train", halves(files.getFirst()), "test", halves(files.getLast())));
  }

  /** In m5C-Seq's files, the first half is positive. */
  private static List<LabelledSequence> halves(Path file) {
    List<SequenceRecord> records = SequenceFiles.readAll(file);
    return IntStream.range(0, records.size())
        .mapToObj(i -> new LabelledSequence(i + 1L, records.get(i).bases(), i < records.size() / 2))
        .toList();
  }

  private static Map<String, List<LabelledSequence>> fifths(List<LabelledSequence> rows) {
    return rows.stream().collect(groupingBy(row -> row.line() % 5 == 0 ? "test" : "train"));
  }
}
