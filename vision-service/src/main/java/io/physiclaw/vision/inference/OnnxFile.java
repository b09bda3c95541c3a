package io.physiclaw.vision.inference;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.UnsafeByteOperations;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Size;

/** Reads and builds the parts of an ONNX file. */
public final class OnnxFile {
    private OnnxFile() {}

    /** The result shares the bytes, which must not change. */
    public static ModelProto parse(byte[] file) {
        try {
            CodedInputStream input = UnsafeByteOperations.unsafeWrap(file).newCodedInput();
            input.enableAliasing(true);
            return ModelProto.parseFrom(input);
        } catch (IOException e) {
            throw new Problem("It is not an ONNX model (%s).".formatted(e.getMessage()), e);
        }
    }

    /** ONNX Runtime's own accessor garbles and cuts text with emoji. */
    public static Optional<String> metadata(ModelProto model, String key) {
        return model.getMetadataPropsList().stream()
                .filter(entry -> entry.getKey().equals(key))
                .map(StringStringEntryProto::getValue)
                .findFirst();
    }

    /** Empty if the model takes pictures of any size. */
    public static Optional<Size> fixedPictureSize(ModelProto model) {
        List<Long> shape = model.getGraph().getInputList().stream()
                .limit(1)
                .flatMap(input -> input.getType().getTensorType().getShape().getDimList().stream())
                .map(TensorShapeProto.Dimension::getDimValue)
                .toList();
        return shape.size() == 4 && shape.get(2) > 0 && shape.get(3) > 0
                ? Optional.of(new Size(shape.get(3).doubleValue(), shape.get(2).doubleValue()))
                : Optional.empty();
    }

    /** A model that returns only the greatest of each row of its output, their places, and the last of each row. */
    public static ModelProto withOnlyTheBest(ModelProto model) {
        ModelProto.Builder changed = model.toBuilder();
        GraphProto.Builder graph = changed.getGraphBuilder();
        graph.addInitializer(constant("best.count", TensorProto.DataType.INT64)
                        .addDims(1)
                        .addInt64Data(1))
                .addNode(node("TopK", "best.scores", graph.getOutput(0).getName(), "best.count")
                        .addOutput("best.places"))
                .addNode(node("Cast", "best.places.float", "best.places")
                        .addAttribute(attribute("to", TensorProto.DataType.FLOAT_VALUE)))
                .addInitializer(
                        constant("last.place", TensorProto.DataType.INT64).addInt64Data(-1))
                .addNode(node("Gather", "last.scores", graph.getOutput(0).getName(), "last.place")
                        .addAttribute(attribute("axis", -1)))
                .clearOutput()
                .addOutput(ValueInfoProto.newBuilder().setName("best.scores"))
                .addOutput(ValueInfoProto.newBuilder().setName("best.places.float"))
                .addOutput(ValueInfoProto.newBuilder().setName("last.scores"));
        return changed.build();
    }

    /**
     * A recogniser that also takes pictures of two thirds its height, on which PP-OCR is trained too. Its one pooling
     * averages three rows into one. Padding that does not count lets two rows do.
     */
    public static ModelProto withPoolingOfFewerRows(ModelProto model) {
        ModelProto.Builder changed = model.toBuilder();
        GraphProto.Builder graph = changed.getGraphBuilder().clearValueInfo();
        graph.getInputBuilder(0)
                .getTypeBuilder()
                .getTensorTypeBuilder()
                .getShapeBuilder()
                .getDimBuilder(2)
                .setDimParam("height");
        graph.getNodeBuilderList().stream()
                .filter(node -> node.getOpType().equals("AveragePool"))
                .flatMap(node -> node.getAttributeBuilderList().stream())
                .filter(attribute -> attribute.getName().equals("pads"))
                .forEach(pads -> pads.setInts(2, 1));
        return changed.build();
    }

    static TensorProto.Builder constant(String name, TensorProto.DataType type) {
        return TensorProto.newBuilder().setName(name).setDataType(type.getNumber());
    }

    private static AttributeProto.Builder attribute(String name, int value) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeProto.AttributeType.INT)
                .setI(value);
    }

    static NodeProto.Builder node(String operation, String output, String... inputs) {
        return NodeProto.newBuilder()
                .setOpType(operation)
                .addAllInput(List.of(inputs))
                .addOutput(output);
    }
}
