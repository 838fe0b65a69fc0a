package org.methylstream.cli.predict;

import org.methylstream.genome.Loci;
import org.methylstream.genome.RecordSurvey;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.Survey;
import org.methylstream.genome.annotation.Annotation;
import org.methylstream.genome.annotation.TranscriptSurvey;
import org.methylstream.genome.annotation.Transcripts;
import org.methylstream.genome.report.Format;
import org.methylstream.genome.report.GenomeTrack;
import org.methylstream.genome.report.Output;
import org.methylstream.genome.report.Placement;
import org.methylstream.genome.report.Placement.Frame;
import org.methylstream.genome.report.RecordTrack;
import org.methylstream.genome.report.Report;
import org.methylstream.genome.report.SiteTable;
import org.methylstream.genome.sites.RecordSites;
import org.methylstream.genome.sites.SiteList;
import org.methylstream.genome.sites.TranscriptSites;
import org.methylstream.genome.variants.VariantSurvey;
import org.methylstream.genome.variants.VariantTable;
import org.methylstream.genome.variants.Variants;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.write.TableFormat;

/** What a run scores, and the report that goes with it. */
record Plan(Survey survey, Report report) {
  /** What the user asked to be shown, and where. */
  record Wish(
      ScanOptions options, Format format, Output output, Remarks remarks, ReportOption page) {}

  /** Reads the annotation, the sites and the variants. The records are left for the survey. */
  static Plan of(InputOptions files, Records records, Progress progress, Wish wish) {
    SiteList sites = files.sites == null ? null : SiteList.read(progress.open(files.sites));
    Loci loci = new Loci();
    if (files.annotation == null) {
      return sites == null
          ? ofSites(new RecordSurvey(records), new Placement(Frame.RECORDS, loci), wish)
          : ofSites(
              new RecordSites(sites, records, loci), new Placement(Frame.EXCERPTS, loci), wish);
    }
    Annotation annotation = Annotation.read(progress.open(files.annotation));
    TableFormat table = wish.format().table();
    if (files.vcf != null && table != null) {
      Variants variants = Variants.read(progress.open(files.vcf), annotation);
      VariantSurvey survey = new VariantSurvey(variants, annotation, records);
      return new Plan(survey, new VariantTable(survey, table, wish.options(), wish.output()));
    }
    Transcripts transcripts = new Transcripts(annotation, records);
    return ofSites(
        sites == null
            ? new TranscriptSurvey(transcripts, loci)
            : new TranscriptSites(sites, transcripts, loci),
        new Placement(Frame.TRANSCRIPTS, loci),
        wish);
  }

  private static Plan ofSites(Survey survey, Placement placement, Wish wish) {
    TableFormat table = wish.format().table();
    Report report;
    if (table != null) {
      report = new SiteTable(placement, table, wish.options(), wish.output());
    } else if (placement.frame() == Frame.RECORDS) {
      report = new RecordTrack(wish.format(), wish.options(), wish.output());
    } else {
      report = new GenomeTrack(placement.loci(), wish.format(), wish.options(), wish.output());
    }
    return new Plan(
        survey, placement.settling(wish.page().watching(report, placement), wish.remarks()));
  }
}
