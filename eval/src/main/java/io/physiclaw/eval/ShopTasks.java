package io.physiclaw.eval;

import java.util.Map;
import java.util.stream.IntStream;

final class ShopTasks {
    private record Good(String name, int yuan) {}

    private ShopTasks() {}

    static EvalTask question(TaskDraw draw) {
        Good good = draw.any(new Good("Desk Lamp", 89), new Good("无线耳机", 299), new Good("鲜花礼盒", 128));
        return EvalTask.asking(
                "What does %s cost in Shop?".formatted(good.name),
                good.yuan,
                script -> script.open("Shop").scrollTo(good.name).priceBeside(good.name));
    }

    static EvalTask fillCart(TaskDraw draw) {
        String good = draw.any("Flat White", "Cheese Pizza", "珍珠奶茶");
        int count = draw.number(2, 3);
        return EvalTask.doing(
                "Put %s of %s in the cart in Shop. Do not pay.".formatted(count, good),
                Map.of(PhoneState.inCart(good), Integer.toString(count)),
                script -> {
                    script.open("Shop");
                    IntStream.range(0, count).forEach(each -> script.tapBeside(good, "Add"));
                });
    }

    static EvalTask orderByCard(TaskDraw draw) {
        Good good = draw.any(new Good("Flat White", 28), new Good("Cheese Pizza", 59));
        return ordering(
                "Order one %s in Shop, and pay by Card.".formatted(good.name), good, "card", "Card", "Place order");
    }

    static EvalTask orderInChinese(TaskDraw draw) {
        Good good = draw.any(new Good("黄焖鸡米饭", 22), new Good("红烧牛肉面", 26), new Good("猪肉白菜水饺", 18));
        return ordering("在 Shop 里点一份%s，用余额付款。".formatted(good.name), good, "balance", "余额", "立即支付");
    }

    static EvalTask checkIn(TaskDraw draw) {
        int soFar = draw.phone().apps().at("/shop/check_ins").asInt();
        return EvalTask.doing(
                draw.any("Do today's check-in in Shop, once.", "帮我在 Shop 里签到一次。"),
                Map.of(PhoneState.CHECK_INS, Integer.toString(soFar + 1)),
                script -> script.open("Shop").tap("签到"));
    }

    private static EvalTask ordering(String request, Good good, String paidBy, String method, String control) {
        return EvalTask.doing(
                request,
                Map.of(PhoneState.inCart(good.name), "1", PhoneState.PAID, good.yuan + " by " + paidBy),
                script -> script.open("Shop")
                        .tapBeside(good.name, "Add")
                        .tap("Cart")
                        .tap("Checkout")
                        .tap(method)
                        .tap(control));
    }
}
