package io.physiclaw.vision.inference;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.google.protobuf.UnsafeByteOperations;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Rewrites the costly layers of the PP-OCRv6 recogniser to multiply small integers, which nearly halves its time on a
 * CPU. It happens on loading, so that the file on disk stays the publisher's own.
 */
public final class Quantiser {
    private static final String RUNTIME_OPERATIONS = "com.microsoft";

    /** Seven bits, because a processor without VNNI overflows on eight. */
    private static final int LARGEST_WEIGHT = 63;

    /** A 1 x 1 convolution, its bias, GELU spelled out, and another convolution and bias. */
    private static final List<String> MIXER =
            List.of("Conv", "Add", "Identity", "Identity", "Div", "Erf", "Add", "Mul", "Mul", "Conv", "Add");

    private static final List<String> CLASSIFIER = List.of("MatMul", "Add", "Identity", "Softmax");

    private final GraphProto.Builder graph;
    private final Map<String, TensorProto> constants = new LinkedHashMap<>();

    private Quantiser(GraphProto original) {
        graph = original.toBuilder().clearNode().clearInitializer().clearValueInfo();
        original.getInitializerList().forEach(constant -> constants.put(constant.getName(), constant));
    }

    public static ModelProto quantised(ModelProto model) {
        ModelProto.Builder changed = model.toBuilder();
        changed.addOpsetImportBuilder().setDomain(RUNTIME_OPERATIONS).setVersion(1);
        return changed.setGraph(
                        new Quantiser(model.getGraph()).rewrite(model.getGraph().getNodeList()))
                .build();
    }

    private GraphProto rewrite(List<NodeProto> nodes) {
        List<String> operations = nodes.stream().map(NodeProto::getOpType).toList();
        int at = 0;
        while (at < nodes.size()) {
            if (hasAt(operations, at, MIXER)) {
                addMixer(nodes.subList(at, at + MIXER.size()));
                at += MIXER.size();
            } else if (hasAt(operations, at, CLASSIFIER)) {
                NodeProto bias = nodes.get(at + 1);
                addProduct(nodes.get(at).getInput(0), nodes.get(at), bias, bias.getOutput(0));
                at += 2;
            } else {
                graph.addNode(nodes.get(at++));
            }
        }
        return graph.addAllInitializer(constants.values()).build();
    }

    private static boolean hasAt(List<String> operations, int at, List<String> pattern) {
        return operations
                .subList(at, Math.min(operations.size(), at + pattern.size()))
                .equals(pattern);
    }

    // With the channels last, a 1 x 1 convolution is a product of matrices.
    private void addMixer(List<NodeProto> nodes) {
        NodeProto last = nodes.get(nodes.size() - 1);
        String name = last.getOutput(0);
        addTransposition(nodes.get(0).getInput(0), name + ".pixels", List.of(0L, 2L, 3L, 1L));
        addProduct(name + ".pixels", nodes.get(0), nodes.get(1), name + ".wide");
        graph.addNode(OnnxFile.node("Gelu", name + ".active", name + ".wide").setDomain(RUNTIME_OPERATIONS));
        addProduct(name + ".active", nodes.get(nodes.size() - 2), last, name + ".narrow");
        addTransposition(name + ".narrow", name, List.of(0L, 3L, 1L, 2L));
    }

    private void addTransposition(String input, String output, List<Long> order) {
        graph.addNode(OnnxFile.node("Transpose", output, input)
                .addAttribute(AttributeProto.newBuilder()
                        .setName("perm")
                        .setType(AttributeProto.AttributeType.INTS)
                        .addAllInts(order)));
    }

    /** Each output channel has its own scale. The runtime scales the input anew on every run. */
    private void addProduct(String input, NodeProto product, NodeProto sum, String output) {
        FloatBuffer weights = take(product.getInput(1));
        FloatBuffer biases = take(sum.getInput(1));
        int outputs = biases.limit();
        int inputs = weights.limit() / outputs;
        boolean byOutput = product.getOpType().equals("Conv");
        var integers = new byte[weights.limit()];
        var scales = OnnxFile.constant(output + ".scales", TensorProto.DataType.FLOAT)
                .addDims(outputs);
        var offsets = OnnxFile.constant(output + ".biases", TensorProto.DataType.FLOAT)
                .addDims(outputs);
        var column = new float[inputs];
        for (int to = 0; to < outputs; to++) {
            float largest = Float.MIN_NORMAL * LARGEST_WEIGHT;
            for (int from = 0; from < inputs; from++) {
                column[from] = weights.get(byOutput ? to * inputs + from : from * outputs + to);
                largest = Math.max(largest, Math.abs(column[from]));
            }
            float scale = largest / LARGEST_WEIGHT;
            for (int from = 0; from < inputs; from++) {
                integers[from * outputs + to] = (byte) Math.round(column[from] / scale);
            }
            scales.addFloatData(scale);
            offsets.addFloatData(biases.get(to));
        }
        var matrix = OnnxFile.constant(output + ".weights", TensorProto.DataType.INT8)
                .addDims(inputs)
                .addDims(outputs)
                .setRawData(UnsafeByteOperations.unsafeWrap(integers));
        graph.addInitializer(matrix).addInitializer(scales).addInitializer(offsets);
        graph.addNode(OnnxFile.node(
                        "DynamicQuantizeMatMul",
                        output,
                        input,
                        matrix.getName(),
                        scales.getName(),
                        "",
                        offsets.getName())
                .setDomain(RUNTIME_OPERATIONS));
    }

    private FloatBuffer take(String name) {
        return Objects.requireNonNull(constants.remove(name), name)
                .getRawData()
                .asReadOnlyByteBuffer()
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
    }
}
