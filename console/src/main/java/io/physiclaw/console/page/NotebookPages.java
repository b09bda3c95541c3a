package io.physiclaw.console.page;

import static io.physiclaw.console.link.Service.NOTHING;

import io.physiclaw.console.link.Service;
import io.physiclaw.console.web.Reply;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.Visit;
import io.physiclaw.proto.library.LibraryGrpc;
import io.physiclaw.proto.library.LibraryGrpc.LibraryBlockingStub;
import io.physiclaw.proto.library.Name;
import io.physiclaw.proto.library.SkillList;
import io.physiclaw.proto.library.SkillList.Entry;
import io.physiclaw.proto.notebook.Document;
import io.physiclaw.proto.notebook.NotebookGrpc;
import io.physiclaw.proto.notebook.NotebookGrpc.NotebookBlockingStub;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** The agent's memory, skills and macros. */
public record NotebookPages(Service agent) implements Routes {
    private static final int SKILLS_A_PAGE = 50;

    @Override
    public void addTo(Site site) {
        site.get("/memory", visit -> page("memory", notebook(stub -> stub.getMemory(NOTHING))));
        site.post("/memory", visit -> {
            notebook(stub -> stub.saveMemory(document(visit)));
            return new Reply.Next("/memory", "Saved. It counts from the next session.");
        });
        site.get("/skills", this::skills);
        site.get("/skills/macro", visit -> page("macro", library(stub -> stub.getSkill(name(visit)))));
        site.get("/skills/edit", visit -> page("skill", notebook(stub -> stub.openSkill(name(visit)))));
        site.post("/skills/edit", visit -> {
            notebook(stub -> stub.saveSkill(document(visit)));
            return new Reply.Next("/skills", "Saved. It counts from the next session.");
        });
        site.post("/skills/remove", visit -> {
            notebook(stub -> stub.removeSkill(name(visit)));
            return new Reply.Next("/skills", "Removed. Its files are kept in `skills/.removed`.");
        });
    }

    private Reply skills(Visit visit) {
        SkillList all = library(stub -> stub.listSkills(NOTHING));
        String find = visit.text("find").strip();
        int after = visit.has("after") ? Math.max(0, visit.integer("after")) : 0;
        List<Entry> rest = all.getSkillsList().stream()
                .filter(skill -> find.isEmpty() || mentions(skill, find))
                .skip(after)
                .toList();
        List<Entry> shown = rest.stream().limit(SKILLS_A_PAGE).toList();
        return new Reply.Page(
                "skills",
                Map.of(
                        "skills", all,
                        "shown", shown,
                        "find", find,
                        "more", rest.size() - shown.size(),
                        "after", after + shown.size()));
    }

    private static boolean mentions(Entry skill, String words) {
        return (skill.getName() + " " + skill.getDescription())
                .toLowerCase(Locale.ROOT)
                .contains(words.toLowerCase(Locale.ROOT));
    }

    private static Reply page(String template, Object subject) {
        return new Reply.Page(template, Map.of(template, subject));
    }

    private static Name name(Visit visit) {
        return Name.newBuilder().setName(visit.required("name")).build();
    }

    private static Document document(Visit visit) {
        return Document.newBuilder()
                .setName(visit.required("name"))
                .setText(visit.text("text"))
                .setRevision(visit.text("revision"))
                .build();
    }

    private <T> T notebook(Function<NotebookBlockingStub, T> request) {
        return agent.ask(NotebookGrpc::newBlockingStub, request);
    }

    private <T> T library(Function<LibraryBlockingStub, T> request) {
        return agent.ask(LibraryGrpc::newBlockingStub, request);
    }
}
