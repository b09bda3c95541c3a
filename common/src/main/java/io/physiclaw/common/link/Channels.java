package io.physiclaw.common.link;

import com.google.common.net.HostAndPort;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.netty.NettyChannelBuilder;
import io.grpc.stub.MetadataUtils;
import io.netty.channel.ChannelOption;
import io.netty.channel.WriteBufferWaterMark;
import java.net.InetSocketAddress;

/** The calling end of a gRPC link. */
public final class Channels {
    public static final int LARGEST_MESSAGE_BYTES = 64 << 20;

    // Quarkus copies all that it has of a message for each further piece, and Netty's pieces are small by default.
    private static final WriteBufferWaterMark LARGE_PIECES = new WriteBufferWaterMark(1 << 20, 2 << 20);

    private Channels() {}

    public static ManagedChannel open(HostAndPort address, Credential credential) {
        var headers = new Metadata();
        headers.put(CredentialCheck.AUTHORIZATION, credential.authorizationHeader());
        // A socket address bypasses any proxy that the JVM has been given.
        return NettyChannelBuilder.forAddress(new InetSocketAddress(address.getHost(), address.getPort()))
                .usePlaintext()
                .withOption(ChannelOption.WRITE_BUFFER_WATER_MARK, LARGE_PIECES)
                .disableRetry()
                .maxInboundMessageSize(LARGEST_MESSAGE_BYTES)
                .intercept(MetadataUtils.newAttachHeadersInterceptor(headers))
                .build();
    }
}
