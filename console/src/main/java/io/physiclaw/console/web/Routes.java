package io.physiclaw.console.web;

/** One part of the console, which registers its own routes. */
public interface Routes {
    void addTo(Site site);
}
