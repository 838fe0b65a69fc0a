package org.methylstream.gateway;

import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletionStage;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.methylstream.messages.ReplyFormat;
import org.methylstream.messages.Topics;
import org.methylstream.messages.Wire;
import org.methylstream.service.Intake;
import org.methylstream.service.Intakes;

/**
 * Dead-letters the malformed records of the topics that gateways read. Every replica reads those by
 * assignment and passes over what it cannot parse; these groups report each such record once.
 */
@Singleton
@Startup
final class Audit {
  private static final String STAGE = "gateway";

  private final Intake replies;
  private final Intake jobs;
  private final Intake jobResults;

  Audit(Intakes intakes, Topics topics) {
    replies =
        intakes.open(STAGE, topics.replies(), (record, _) -> ReplyFormat.parse(record.value()));
    jobs = intakes.open(STAGE, topics.jobs(), (record, _) -> Wire.job(record.value()));
    jobResults =
        intakes.open(STAGE, topics.jobResults(), (record, _) -> ReplyFormat.parse(record.value()));
  }

  @Incoming("replies")
  CompletionStage<Void> replies(ConsumerRecords<byte[], byte[]> batch) {
    return replies.take(batch);
  }

  @Incoming("jobs")
  CompletionStage<Void> jobs(ConsumerRecords<byte[], byte[]> batch) {
    return jobs.take(batch);
  }

  @Incoming("job-results")
  CompletionStage<Void> jobResults(ConsumerRecords<byte[], byte[]> batch) {
    return jobResults.take(batch);
  }
}
