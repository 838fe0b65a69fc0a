package org.methylstream.service;

import org.apache.kafka.clients.producer.ProducerRecord;
import org.methylstream.messages.Lane;
import org.methylstream.messages.wire.Step;
import org.methylstream.messages.wire.Work;
import org.methylstream.model.Model;

/** One of the three pure functions, as a step from one record to the next. */
public interface Stage {
  /** As logs, metrics and dead letters call it. */
  String name();

  /** The work that it takes. */
  Step step();

  Result apply(Work work, Model model, Lane lane);

  /** The record that goes on, and the sites that it stands for. */
  record Result(ProducerRecord<byte[], byte[]> record, long sites) {}
}
