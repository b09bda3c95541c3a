package io.physiclaw.console.web;

import io.physiclaw.common.app.Throttle;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.ext.web.RoutingContext;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Threads that serve one kind of request and no other. */
final class RequestWorkers {
    /** After this, Vert.x logs a thread as stuck. A service is given a minute to answer. */
    private static final int LONGEST_WORK_MINUTES = 5;

    private final WorkerExecutor threads;
    private final Semaphore places;

    /** @param places how many requests may be at work or waiting for it */
    RequestWorkers(Vertx vertx, String name, int threads, int places) {
        this.threads = vertx.createSharedWorkerExecutor(name, threads, LONGEST_WORK_MINUTES, TimeUnit.MINUTES);
        this.places = new Semaphore(places);
    }

    void serve(RoutingContext route, Runnable answer) {
        if (places.tryAcquire()) {
            threads.executeBlocking(Executors.callable(answer), false)
                    .onComplete(done -> places.release())
                    .onFailure(route::fail);
        } else {
            Throttle.refuse(route);
        }
    }
}
