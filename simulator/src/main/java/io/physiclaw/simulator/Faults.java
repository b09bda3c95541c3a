package io.physiclaw.simulator;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.camera.Camera;
import io.physiclaw.simulator.firmware.Board;
import io.physiclaw.simulator.phone.Phone;
import io.physiclaw.simulator.phone.ShortcutFault;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Everything that can be made to go wrong, by name. */
public final class Faults {
    public interface Switch {
        void set(boolean faulty);
    }

    private final Map<String, Switch> switches = new TreeMap<>();

    Faults(Board board, Camera camera, Phone phone, Hands hands, Daylight daylight, Room room) {
        switches.put("camera-frozen", camera::setFrozen);
        switches.put("camera-unplugged", camera::setUnplugged);
        switches.put("camera-low-resolution", camera::setLowResolution);
        switches.put("black-bars", phone::setBlackBars);
        switches.put("paste-prompt", phone::setPastePrompt);
        switches.put("screen-dimmed", phone::setDimmed);
        for (ShortcutFault fault : ShortcutFault.values()) {
            switches.put(fault.toString(), faulty -> phone.setFault(fault, faulty));
        }
        switches.put("phone-nudged", room::setPhoneNudged);
        switches.put("camera-nudged", room::setCameraNudged);
        switches.put("room-dim", faulty -> room.setLight(faulty ? 0.35 : 1));
        switches.put("room-dark", faulty -> room.setLight(faulty ? 0.02 : 1));
        switches.put("room-light-drifting", daylight::setDrifting);
        switches.put("steps-lost", hands::snagCarriage);
        switches.put("carriage-pushed", faulty -> {
            if (faulty) {
                hands.bumpCarriage();
            }
        });
        for (String name : board.faultNames()) {
            switches.put(name, faulty -> {
                if (faulty) {
                    board.inject(name);
                } else {
                    board.clear(name);
                }
            });
        }
    }

    public void add(String name, Switch fault) {
        switches.put(name, fault);
    }

    public List<String> names() {
        return List.copyOf(switches.keySet());
    }

    public void inject(String name) {
        named(name).set(true);
    }

    public void clear(String name) {
        named(name).set(false);
    }

    private Switch named(String name) {
        Switch found = switches.get(name);
        if (found == null) {
            throw new Problem("There is no fault '%s'. Choose from %s.".formatted(name, String.join(", ", names())));
        }
        return found;
    }
}
