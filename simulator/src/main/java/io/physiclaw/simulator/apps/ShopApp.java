package io.physiclaw.simulator.apps;

import com.google.common.collect.ImmutableList;
import io.physiclaw.simulator.ui.App;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.ui.Row;
import io.physiclaw.simulator.ui.Screen;
import io.physiclaw.simulator.ui.Style;
import java.awt.Color;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.material.Material;

/** Goods, and a cart to put them in. */
public final class ShopApp implements App {
    public record CartLine(String name, int quantity) {}

    public record State(List<CartLine> cart, int totalYuan, List<Till.Payment> payments, int checkIns) {}

    private record Good(String name, int yuan, Ikon icon, int rgb) {}

    private static final ImmutableList<Good> GOODS = ImmutableList.of(
            new Good("黄焖鸡米饭", 22, Material.RESTAURANT, 0xD9822B),
            new Good("红烧牛肉面", 26, Material.RESTAURANT_MENU, 0xB5482F),
            new Good("Flat White", 28, Material.LOCAL_CAFE, 0x7B5B45),
            new Good("珍珠奶茶", 15, Material.LOCAL_DRINK, 0xB98B5E),
            new Good("Cheese Pizza", 59, Material.LOCAL_PIZZA, 0xE0A030),
            new Good("猪肉白菜水饺", 18, Material.ROOM_SERVICE, 0x4F9D69),
            new Good("Birthday Cake", 168, Material.CAKE, 0xD6608F),
            new Good("USB-C Cable", 39, Material.USB, 0x5B6B7F),
            new Good("无线耳机", 299, Material.HEADSET, 0x3F51B5),
            new Good("Desk Lamp", 89, Material.HIGHLIGHT, 0xC9A227),
            new Good("鲜花礼盒", 128, Material.LOCAL_FLORIST, 0xC2455B),
            new Good("Notebook", 12, Material.BOOK, 0x2E8B8B));

    private final Map<Good, Integer> cart = new LinkedHashMap<>();
    private final Till till = new Till(this::total);
    private int checkIns;

    @Override
    public Launcher launcher() {
        return new Launcher("Shop", Material.SHOPPING_CART, new Color(0xF26B21));
    }

    @Override
    public Screen firstScreen() {
        return new Screen("shop", page -> {
            Box corner = page.title("Shop 商店");
            page.fixed().text("签到", corner, Style.BODY.in(Style.ACCENT).centred());
            page.fixed().on(Press.TAP, corner, () -> {
                checkIns++;
                page.navigator().toast("签到成功，积分 +5");
            });
            int items = cart.values().stream().mapToInt(Integer::intValue).sum();
            page.fixed().button("Cart (" + items + ")", page.footer(), page.opening(cartScreen()));
            GOODS.forEach(good -> row(page, good, "¥" + good.yuan).withButton("Add", () -> change(good, 1)));
        });
    }

    @Override
    public State state() {
        List<CartLine> lines = cart.entrySet().stream()
                .map(line -> new CartLine(line.getKey().name, line.getValue()))
                .toList();
        return new State(lines, total(), till.payments(), checkIns);
    }

    @Override
    public void reset() {
        cart.clear();
    }

    private Screen cartScreen() {
        return new Screen("shop/cart", page -> {
            page.titleWithBack("Cart 购物车");
            Box footer = page.footer();
            page.fixed().text("Total ¥" + total(), footer.column(0, 2), Style.BODY.sized(20));
            page.fixed().button("Checkout", footer.column(1, 2), page.opening(till.checkout()));
            page.row("My orders").opening(till.orders());
            cart.forEach((good, quantity) ->
                    row(page, good, "¥" + good.yuan + " × " + quantity).withButton("Remove", () -> change(good, -1)));
            if (cart.isEmpty()) {
                page.body()
                        .text(
                                "Your cart is empty",
                                page.strip(120),
                                Style.NOTE.sized(17).centred());
            }
        });
    }

    private static Row row(Page page, Good good, String price) {
        return page.row(good.name).note(price).tile(good.icon, new Color(good.rgb));
    }

    private void change(Good good, int by) {
        cart.merge(good, by, Integer::sum);
        cart.remove(good, 0);
    }

    private int total() {
        return cart.entrySet().stream()
                .mapToInt(line -> line.getKey().yuan * line.getValue())
                .sum();
    }
}
