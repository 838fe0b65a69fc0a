package org.methylstream.messages;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.Unscored;

/** What a scan reports beside its rows, in JSON. */
public final class Summaries {
  private Summaries() {}

  /** The counts, as fields of the current object. */
  public static void writeTally(JsonGenerator json, Tally tally) throws IOException {
    json.writeNumberField("sites_scored", tally.scored());
    json.writeNumberField("sites_skipped", tally.skipped());
    json.writeObjectFieldStart("skipped");
    json.writeNumberField("off_end", tally.offEnd());
    json.writeNumberField("ambiguous", tally.ambiguous());
    json.writeNumberField("other_base", tally.otherBase());
    json.writeEndObject();
    json.writeNumberField("calls", tally.calls());
  }

  /** The named sites that got no row, as a field of the current object, if there are any. */
  public static void writeUnscored(JsonGenerator json, List<Unscored> sites) throws IOException {
    if (sites.isEmpty()) {
      return;
    }
    json.writeArrayFieldStart("unscored");
    for (Unscored site : sites) {
      json.writeStartObject();
      json.writeStringField("sequence", site.sequence());
      json.writeNumberField("position", site.position());
      json.writeStringField("model", site.model());
      json.writeStringField("reason", site.skip().reason());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
