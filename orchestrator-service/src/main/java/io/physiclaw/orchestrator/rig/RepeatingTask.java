package io.physiclaw.orchestrator.rig;

/** Wraps a timer's work, since the timer would silently stop running it after its first exception. */
public final class RepeatingTask implements Runnable {
    private static final System.Logger LOG = System.getLogger(RepeatingTask.class.getName());

    private final Runnable work;
    private boolean failing;

    public RepeatingTask(Runnable work) {
        this.work = work;
    }

    @Override
    public void run() {
        try {
            work.run();
            failing = false;
        } catch (RuntimeException bug) {
            if (!failing) {
                LOG.log(System.Logger.Level.ERROR, work.getClass().getSimpleName() + " failed, and will go on", bug);
            }
            failing = true;
        }
    }
}
