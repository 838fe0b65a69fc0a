package org.methylstream.genome.reads;

import htsjdk.samtools.SAMFlag;
import org.methylstream.genome.Strand;
import org.methylstream.sequence.read.SequenceRecord;

/**
 * What a SAM or BAM record says of its read.
 *
 * @param bases as stored, which is along the reference's forward strand
 */
record Alignment(String name, int flags, byte[] bases) {
  boolean isPrimary() {
    return !has(SAMFlag.SECONDARY_ALIGNMENT) && !has(SAMFlag.SUPPLEMENTARY_ALIGNMENT);
  }

  /** The read as it was sequenced. Mates are told apart as {@code samtools fastq} does it. */
  SequenceRecord read() {
    boolean mate =
        has(SAMFlag.READ_PAIRED) && has(SAMFlag.FIRST_OF_PAIR) != has(SAMFlag.SECOND_OF_PAIR);
    String id = mate ? name + (has(SAMFlag.FIRST_OF_PAIR) ? "/1" : "/2") : name;
    Strand strand = has(SAMFlag.READ_REVERSE_STRAND) ? Strand.REVERSE : Strand.FORWARD;
    return new SequenceRecord(id, strand.orient(bases));
  }

  private boolean has(SAMFlag flag) {
    return flag.isSet(flags);
  }
}
