package org.methylstream.gateway.http;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Handler;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.jboss.logging.Logger;
import org.methylstream.service.StageMeter;

/** Lets calls in, gives each a thread, and accounts for how it ended. */
@Singleton
public final class Reception {
  private static final Logger LOG = Logger.getLogger(Reception.class);

  /** Platform threads, since a virtual one that parses a large body would starve the others. */
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("call-", 1).factory());

  private final Doorkeeper doorkeeper;
  private final MeterRegistry meters;
  private final int mostCalls;
  private final Semaphore places;

  Reception(Doorkeeper doorkeeper, Limits limits, MeterRegistry meters) {
    this.doorkeeper = doorkeeper;
    this.meters = meters;
    mostCalls = limits.requests();
    places = new Semaphore(mostCalls);
    Gauge.builder("methylstream.requests.active", () -> mostCalls - places.availablePermits())
        .register(meters);
  }

  /**
   * @param route what logs and metrics call it: never the path, which may hold a job's id
   */
  public Handler<RoutingContext> handler(String route, Endpoint endpoint) {
    return context -> {
      long began = System.nanoTime();
      Call call = new Call(context, threads);
      Endpoint guarded =
          admitted -> {
            doorkeeper.admit(context);
            admitted.hold(
                places,
                "the gateway is at its limit of "
                    + mostCalls
                    + " requests at once; try again shortly");
            endpoint.answer(admitted);
          };
      threads.execute(() -> serve(route, guarded, call, began));
    };
  }

  /** For what Vert.x refuses before any route is reached. */
  public void refuse(RoutingContext context, Problem problem) {
    serve(
        "none",
        _ -> {
          throw problem;
        },
        new Call(context, threads),
        System.nanoTime());
  }

  private void serve(String route, Endpoint endpoint, Call call, long began) {
    int status;
    try {
      endpoint.answer(call);
      status = call.status();
    } catch (IOException | RuntimeException failure) {
      Problem problem = Problem.behind(failure).orElseGet(() -> unexpected(call, failure));
      status = problem.status();
      call.refuse(problem);
    } finally {
      call.release();
    }
    long nanos = System.nanoTime() - began;
    StageMeter.timer("methylstream.requests")
        .tags("route", route, "status", String.valueOf(status))
        .register(meters)
        .record(nanos, NANOSECONDS);
    LOG.logf(
        route.equals("chunks") && status == 200 ? Logger.Level.DEBUG : Logger.Level.INFO,
        "gateway: request %s, %s, status %d, %d ms",
        call.id(),
        route,
        status,
        NANOSECONDS.toMillis(nanos));
  }

  private static Problem unexpected(Call call, Exception failure) {
    LOG.errorf(failure, "gateway: request %s failed", call.id());
    return new Problem(500, "the gateway failed; its log has the cause under this request's id");
  }
}
