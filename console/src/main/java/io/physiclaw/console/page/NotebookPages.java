package io.physiclaw.console.page;

import static io.physiclaw.console.link.ServiceClient.NOTHING;

import com.google.common.net.UrlEscapers;
import io.physiclaw.console.link.ServiceClient;
import io.physiclaw.console.web.Routes;
import io.physiclaw.console.web.Site;
import io.physiclaw.console.web.WebReply;
import io.physiclaw.console.web.WebRequest;
import io.physiclaw.proto.library.LibraryGrpc;
import io.physiclaw.proto.library.LibraryGrpc.LibraryBlockingStub;
import io.physiclaw.proto.library.Name;
import io.physiclaw.proto.library.SkillList;
import io.physiclaw.proto.library.SkillList.Entry;
import io.physiclaw.proto.notebook.Document;
import io.physiclaw.proto.notebook.Memory;
import io.physiclaw.proto.notebook.NotebookGrpc;
import io.physiclaw.proto.notebook.NotebookGrpc.NotebookBlockingStub;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** The agent's memory, skills and macros. */
public record NotebookPages(ServiceClient agent) implements Routes {
    private static final int SKILLS_A_PAGE = 50;
    private static final List<String> PARTS_OF_MEMORY = List.of("profile", "facts", "pitfalls");

    @Override
    public void addTo(Site site) {
        site.get("/memory", request -> memory());
        site.post("/memory", this::saveMemory);
        site.get("/skills", this::skills);
        site.get(
                "/skills/macro",
                request -> new WebReply.Page("macro", Map.of("macro", library(stub -> stub.getSkill(name(request))))));
        site.post("/skills/new", this::beginSkill);
        site.get("/skills/edit", this::openSkill);
        site.post("/skills/edit", this::saveSkill);
        site.post("/skills/remove", request -> {
            request.requireOwner("edit skills");
            notebook(stub -> stub.removeSkill(name(request)));
            return new WebReply.Next("/skills", "Removed. Its files are kept in `skills/.removed`.");
        });
    }

    private WebReply memory() {
        Memory memory = notebook(stub -> stub.getMemory(NOTHING));
        return new WebReply.Page(
                "memory",
                Map.of(
                        "memory",
                        memory,
                        "log",
                        memory.getLogList().stream().map(LogEntry::of).toList()));
    }

    private WebReply saveMemory(WebRequest request) {
        request.requireOwner("edit memory");
        boolean merged = false;
        for (String part : PARTS_OF_MEMORY) {
            Document document = document(part, request.text(part), request.text(part + "-revision"));
            merged |= notebook(stub -> stub.saveMemory(document)).getMerged();
        }
        boolean overflows = notebook(stub -> stub.getMemory(NOTHING)).getDocumentsList().stream()
                .anyMatch(Document::getOverflows);
        return new WebReply.Next(
                "/memory",
                String.join(
                        " ",
                        merged ? "Saved, together with what was written there meanwhile." : "Saved.",
                        overflows
                                ? "Some of it is too long to be told to the agent: see the warning."
                                : "It counts from the next session."));
    }

    private WebReply beginSkill(WebRequest request) {
        request.requireOwner("edit skills");
        var name = Name.newBuilder().setName(TypedName.in(request)).build();
        // A name that cannot be one is refused here, beside the form that holds it.
        notebook(stub -> stub.openSkill(name));
        return WebReply.goTo(editorOf(name.getName()));
    }

    private WebReply openSkill(WebRequest request) {
        return new WebReply.Page(
                "skill",
                Map.of(
                        "skill",
                        notebook(stub -> stub.openSkill(name(request))),
                        "asked",
                        name(request).getName().replaceFirst("/$", "")));
    }

    private WebReply saveSkill(WebRequest request) {
        request.requireOwner("edit skills");
        Document skill = document(request.required("name"), request.text("text"), request.text("revision"));
        return notebook(stub -> stub.saveSkill(skill)).getMerged()
                ? new WebReply.Next(
                        editorOf(skill.getName() + "/"),
                        "Saved, together with what was written there meanwhile. Read it over.")
                : new WebReply.Next("/skills", "Saved. It counts from the next session.");
    }

    private static String editorOf(String skill) {
        return "/skills/edit?name=" + UrlEscapers.urlFormParameterEscaper().escape(skill);
    }

    private WebReply skills(WebRequest request) {
        SkillList all = library(stub -> stub.listSkills(NOTHING));
        String find = request.text("find").strip();
        int after = request.skipped();
        List<Entry> rest = all.getSkillsList().stream()
                .filter(skill -> find.isEmpty() || mentions(skill, find))
                .skip(after)
                .toList();
        List<Entry> shown = rest.stream().limit(SKILLS_A_PAGE).toList();
        return new WebReply.Page(
                "skills",
                Map.of(
                        "skills",
                        all,
                        "shown",
                        shown,
                        "find",
                        find,
                        "more",
                        rest.size() - shown.size(),
                        "from",
                        after,
                        "after",
                        after + shown.size()));
    }

    private static boolean mentions(Entry skill, String words) {
        return (skill.getName() + " " + skill.getDescription())
                .toLowerCase(Locale.ROOT)
                .contains(words.toLowerCase(Locale.ROOT));
    }

    private static Name name(WebRequest request) {
        return Name.newBuilder().setName(request.required("name")).build();
    }

    private static Document document(String name, String text, String revision) {
        return Document.newBuilder()
                .setName(name)
                .setText(text)
                .setRevision(revision)
                .build();
    }

    private <T> T notebook(Function<NotebookBlockingStub, T> request) {
        return agent.ask(NotebookGrpc::newBlockingStub, request);
    }

    private <T> T library(Function<LibraryBlockingStub, T> request) {
        return agent.ask(LibraryGrpc::newBlockingStub, request);
    }
}
