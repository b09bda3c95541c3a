package io.physiclaw.agent.app;

import com.google.common.collect.Lists;
import com.google.protobuf.Empty;
import io.grpc.stub.StreamObserver;
import io.physiclaw.agent.folder.EditableDocument;
import io.physiclaw.agent.memory.MemoryEditor;
import io.physiclaw.agent.session.AgentKnowledge;
import io.physiclaw.agent.skill.SkillEditor;
import io.physiclaw.proto.library.Name;
import io.physiclaw.proto.notebook.Document;
import io.physiclaw.proto.notebook.Memory;
import io.physiclaw.proto.notebook.NotebookGrpc;
import io.physiclaw.proto.notebook.Saved;
import io.quarkus.grpc.GrpcService;

@GrpcService
public final class NotebookService extends NotebookGrpc.NotebookImplBase {
    private final MemoryEditor memory;
    private final SkillEditor skills;

    NotebookService(AgentKnowledge knowledge) {
        memory = knowledge.memory().editor();
        skills = knowledge.skills().editor();
    }

    @Override
    public void getMemory(Empty request, StreamObserver<Memory> caller) {
        Calls.answer(
                caller,
                () -> Memory.newBuilder()
                        .addAllDocuments(Lists.transform(
                                memory.documents(),
                                document -> message(document).toBuilder()
                                        .setInherited(memory.inherited(document))
                                        .setOverflows(memory.overflows(document))
                                        .build()))
                        .addAllLog(memory.latestLog())
                        .build());
    }

    @Override
    public void saveMemory(Document document, StreamObserver<Saved> caller) {
        Calls.answer(caller, () -> saved(memory.save(document(document))));
    }

    @Override
    public void openSkill(Name name, StreamObserver<Document> caller) {
        Calls.answer(caller, () -> message(skills.open(name.getName())));
    }

    @Override
    public void saveSkill(Document document, StreamObserver<Saved> caller) {
        Calls.answer(caller, () -> saved(skills.save(document(document))));
    }

    @Override
    public void removeSkill(Name name, StreamObserver<Empty> caller) {
        Calls.answer(caller, () -> {
            skills.remove(name.getName());
            return Empty.getDefaultInstance();
        });
    }

    private static Saved saved(boolean merged) {
        return Saved.newBuilder().setMerged(merged).build();
    }

    private static Document message(EditableDocument document) {
        return Document.newBuilder()
                .setName(document.name())
                .setText(document.text())
                .setRevision(document.revision())
                .build();
    }

    private static EditableDocument document(Document message) {
        return new EditableDocument(message.getName(), message.getText(), message.getRevision());
    }
}
