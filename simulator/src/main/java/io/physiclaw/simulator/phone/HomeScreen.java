package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Layer;
import io.physiclaw.simulator.ui.Place;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material.Material;

/** Pages of apps and folders on a wallpaper, over a Dock that has no captions. */
final class HomeScreen implements Surface {
    private static final int PAGES = 3;
    private static final double SHORTEST_PULL = 60;

    /** @param page from 1 */
    record State(int page) {}

    /** What lies beyond the home screen. */
    interface Exits {
        void openSearch();

        void openDrawer();

        void pullDownShade();
    }

    private final Facilities system;
    private final PhoneModel model;
    private final Exits exits;
    private final Pager pager;
    private final Map<String, AppIcon> icons = new LinkedHashMap<>();
    private @Nullable Folder openFolder;

    HomeScreen(Facilities system, Exits exits) {
        this.system = system;
        this.exits = exits;
        model = system.model();
        pager = new Pager(system.timers(), model.width(), model.ios() ? 0.5 : 0.4);
    }

    void add(AppIcon icon) {
        icons.put(icon.caption(), icon);
    }

    List<AppIcon> icons() {
        return List.copyOf(icons.values());
    }

    void turnToFirstPage() {
        pager.turnTo(0);
    }

    boolean folderOpen() {
        return openFolder != null;
    }

    void closeFolder() {
        openFolder = null;
    }

    State state() {
        return new State(pager.page() + 1);
    }

    @Override
    public void press(Press press, Point point) {
        (openFolder == null ? layOut() : layOut(openFolder))
                .actionAt(press, point)
                .ifPresent(Runnable::run);
    }

    @Override
    public void drag(Swipe swipe) {
        if (swipe.sideways() && openFolder == null) {
            pager.drag(swipe.trail(), pageCount());
        }
    }

    @Override
    public void release(Swipe swipe) {
        if (openFolder != null) {
            return;
        }
        double downward = swipe.trail().downward();
        if (swipe.sideways()) {
            pager.release(swipe.trail(), pageCount());
        } else if (downward >= SHORTEST_PULL && model.ios()) {
            exits.openSearch();
        } else if (downward >= SHORTEST_PULL) {
            exits.pullDownShade();
        } else if (downward <= -SHORTEST_PULL && !model.ios()) {
            exits.openDrawer();
        }
    }

    @Override
    public View view() {
        if (openFolder == null) {
            return View.dark(pager.page() == PAGES ? "home/library" : "home", layOut());
        }
        Layer under = model.ios() ? new Layer() : layOut();
        under.fill(model.screen(), 0, model.ios() ? system.wallpaper().darker() : new Color(0, 0, 0, 60));
        under.cover(openFolder.panel(), layOut(openFolder));
        return View.dark("home/folder", under);
    }

    private int pageCount() {
        return model.ios() ? PAGES + 1 : PAGES;
    }

    private Layer layOut(Folder folder) {
        var layer = new Layer();
        folder.addOpen(layer, this::closeFolder);
        return layer;
    }

    private Layer layOut() {
        var layer = new Layer();
        layer.fill(model.screen(), 0, system.wallpaper());
        for (int page = 0; page < pageCount(); page++) {
            Box area = model.safeArea().shifted(pager.offsetOf(page) * model.width(), 24);
            if (Math.abs(pager.offsetOf(page)) >= 1) {
                continue;
            }
            if (page == PAGES) {
                AppLibrary.layOut(layer, area, icons(), exits::openSearch);
            } else {
                addPage(layer, page, area);
            }
        }
        // The Dock slides away with the last page.
        addFoot(layer, model.screen().shifted(Math.min(0, pager.offsetOf(PAGES - 1)) * model.width(), 0));
        return layer;
    }

    private void addFoot(Layer layer, Box screen) {
        Box dock;
        if (model.ios()) {
            dock = screen.bottomPart(106).inset(12, 0).topPart(94);
            layer.fill(dock, 32, new Color(255, 255, 255, 70));
            Box pill = dock.topPart(30).shifted(0, -52).centred(80, 30);
            layer.fill(pill, 15, new Color(255, 255, 255, 50));
            layer.icon("search", Material.SEARCH, pill.leftPart(34).centred(14, 14), Color.WHITE);
            layer.text("Search", pill.rightPart(54), new Style(13, Color.WHITE, 0));
            layer.on(Press.TAP, pill, exits::openSearch);
        } else {
            Box bar = screen.bottomPart(model.navigationBar() + 64).topPart(52).inset(24, 0);
            layer.fill(bar, 26, AppDrawer.SURFACE);
            layer.icon("search", Material.SEARCH, bar.leftPart(56).centred(24, 24), Style.FAINT_INK);
            layer.icon("microphone", Material.MIC, bar.rightPart(56).centred(24, 24), Style.FAINT_INK);
            layer.on(Press.TAP, bar, exits::openSearch);
            dock = bar.inset(-12, 0).topPart(84).shifted(0, -92);
            Box dots = dock.topPart(7).shifted(0, -22).centred(16 * PAGES, 7);
            for (int page = 0; page < PAGES; page++) {
                var shade = new Color(255, 255, 255, page == pager.page() ? 255 : 90);
                layer.fill(dots.column(page, PAGES).centred(7, 7), 3.5, shade);
            }
        }
        List<AppIcon> docked = iconsAt(Place.DOCK);
        for (int i = 0; i < docked.size(); i++) {
            docked.get(i).addBare(layer, dock.column(i, docked.size()).centred(AppIcon.SIDE, AppIcon.SIDE));
        }
    }

    private void addPage(Layer layer, int page, Box area) {
        var cells = IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> AppIcon.cell(
                        area.topPart(AppIcon.ROW_HEIGHT)
                                .shifted(0, Math.floorDiv(i, AppIcon.COLUMNS) * AppIcon.ROW_HEIGHT),
                        i % AppIcon.COLUMNS,
                        AppIcon.COLUMNS))
                .iterator();
        iconsAt(new Place.OnPage(page)).forEach(icon -> icon.addCaptioned(layer, cells.next(), Color.WHITE));
        for (Place place :
                icons.values().stream().map(AppIcon::place).distinct().toList()) {
            if (place instanceof Place.InFolder kept && kept.page() == page) {
                var folder = new Folder(kept.name(), iconsAt(place), model);
                folder.addClosed(layer, cells.next(), () -> {
                    system.transitions().begin(Transition.Kind.ZOOM_IN);
                    openFolder = folder;
                });
            }
        }
    }

    private List<AppIcon> iconsAt(Place place) {
        return icons.values().stream()
                .filter(icon -> icon.place().equals(place))
                .toList();
    }
}
