package io.physiclaw.cli.mcp;

import io.physiclaw.cli.rig.McpLocation;
import io.physiclaw.common.link.Credential;
import java.net.URI;
import java.util.Optional;

/** @param authorization the header's value, where the server asks for one */
public record ServerAddress(URI url, Optional<String> authorization) {
    public static ServerAddress of(McpLocation endpoint) {
        return new ServerAddress(endpoint.address(), endpoint.token().map(Credential::authorizationHeader));
    }

    /** A caller without a name may have no session either, and then cannot use element ids. */
    public ServerAddress forCaller(String name) {
        return new ServerAddress(URI.create(url + "?caller=" + name), authorization);
    }

    @Override
    public String toString() {
        return url.toString();
    }
}
