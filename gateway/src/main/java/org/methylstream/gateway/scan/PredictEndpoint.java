package org.methylstream.gateway.scan;

import jakarta.inject.Singleton;
import java.io.IOException;
import org.methylstream.gateway.http.Call;
import org.methylstream.gateway.http.Endpoint;
import org.methylstream.gateway.http.Uploads;
import org.methylstream.messages.exchange.Plan;
import org.methylstream.messages.exchange.Relay;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Records;

/** {@code POST /v1/predict}: rows flow back while the body is still coming in. */
@Singleton
public final class PredictEndpoint implements Endpoint {
  private final Plans plans;
  private final Stages stages;
  private final Uploads uploads;

  PredictEndpoint(Plans plans, Stages stages, Uploads uploads) {
    this.plans = plans;
    this.stages = stages;
    this.uploads = uploads;
  }

  @Override
  public void answer(Call call) throws IOException {
    Plan plan = plans.of(call);
    ResultStream results = new ResultStream(call, plan.options());
    Relay relay = stages.relay(plan);
    call.onInterruption(relay::stop);
    try (Records records = uploads.sequences(call).get()) {
      Chunker chunks = new Chunker(records, plan.shape());
      relay.run(chunks, call.threads(), results::write);
      Plans.requireBases(chunks);
      results.end(chunks.records());
    }
  }
}
