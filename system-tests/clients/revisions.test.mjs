// The official TypeScript client, in both revisions and over both transports, set up as `physiclaw connect` said.
// usage: node revisions.test.mjs PORT SETTINGS_FOLDER
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const SESSION = "2025-11-25";
const STATELESS = "2026-07-28";
const INERT_TAP = { tool_name: "tap", arg: [0.45, 0.07, 0.55, 0.11] };

const port = Number(process.argv[2]);
const settings = client => JSON.parse(readFileSync(`${process.argv[3]}/${client}`)).mcpServers.physiclaw;

const overHttp = (url = settings("cursor").url) => new StreamableHTTPClientTransport(new URL(url));

/** With no variable but those in the settings, as a desktop app starts it. */
function overStdio() {
  const { command, args, env } = settings("claude-desktop");
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  return new StdioClientTransport({ command: "env", args: ["-i", ...variables, command, ...args], cwd: "/" });
}

async function connect(context, transport, revision) {
  const mode = revision === STATELESS ? "auto" : "legacy";
  const client = new Client({ name: "revisions-check", version: "1" }, { versionNegotiation: { mode } });
  context.after(() => client.close());
  await client.connect(transport);
  assert.equal(client.getNegotiatedProtocolVersion(), revision);
  return client;
}

async function touches() {
  return (await (await fetch(`http://127.0.0.1:${port + 2}/truth`)).json()).touches.length;
}

async function cancelAfterOneTouch(client) {
  const before = await touches();
  const cancellation = new AbortController();
  const taps = client.callTool(
    { name: "sequence", arguments: { actions: [INERT_TAP, INERT_TAP, INERT_TAP] } },
    { signal: cancellation.signal },
  );
  while ((await touches()) === before) {
    assert.equal(await Promise.race([taps, sleep(50)]), undefined);
  }
  cancellation.abort();
  await assert.rejects(taps);
}

async function scrape() {
  const lines = (await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).split("\n");
  return series => Number(lines.find(line => line.startsWith(`physiclaw_${series} `))?.split(" ")[1]);
}

/** Unlike fetch, this can forge a Host. */
function statusOf(method, path, headers) {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, method, path, headers }, response => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

const atStart = { touches: await touches(), metrics: await scrape() };

for (const transport of [overHttp, overStdio]) {
  for (const revision of [SESSION, STATELESS]) {
    await test(`${revision} ${transport.name}`, async context => {
      const client = await connect(context, transport(), revision);
      assert.match(client.getInstructions(), /A touch cannot be undone/);
      const { tools } = await client.listTools();
      assert.equal(tools.find(tool => tool.name === "peek").annotations.readOnlyHint, true);

      // ToolsIT cancels within a session over HTTP.
      const cancels = transport === overStdio || revision === STATELESS;
      const before = await touches();
      if (cancels) {
        await cancelAfterOneTouch(client);
      }

      // This waits its turn, so a cancelled call has ended when it returns.
      const view = await client.callTool({ name: "peek" });
      assert.equal(await touches(), before + Number(cancels));
      assert.deepEqual(view.content.map(block => block.type), ["image", "text"]);
      assert.match(view.content[1].text, /"07:15"/);
    });
  }
}

await test("a stateless client needs a name to aim by element", async context => {
  const tap = { name: "tap", arguments: { element: 9999, picture: false } };
  const nameless = await (await connect(context, overHttp(`http://127.0.0.1:${port}/mcp`), STATELESS)).callTool(tap);
  const named = await (await connect(context, overHttp(), STATELESS)).callTool(tap);

  assert.equal(nameless.isError, true);
  assert.match(nameless.content[0].text, /cannot use element ids.*Nothing was touched/);
  assert.match(named.content[0].text, /no element 9999/);
});

await test("stateless requests and scrapes are refused a foreign Host or Origin", async () => {
  for (const [method, path] of [["POST", "/mcp"], ["GET", "/metrics"]]) {
    const headers = { "MCP-Protocol-Version": STATELESS };
    assert.equal(await statusOf(method, path, { ...headers, Host: "rebound.example" }), 421);
    assert.equal(await statusOf(method, path, { ...headers, Origin: "https://other.example" }), 403);
  }
});

await test("a session that a restart has ended is refused in plain words", async () => {
  const response = await fetch(settings("cursor").url, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      Accept: "application/json, text/event-stream",
      "Mcp-Session-Id": "old",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
  });

  assert.equal(response.status, 404);
  assert.match((await response.json()).error.message, /Session not found/);
});

await test("the metrics agree with what the phone felt", async () => {
  const now = await scrape();
  const increase = series => now(series) - atStart.metrics(series);
  const felt = (await touches()) - atStart.touches;

  assert.equal(increase('stage_seconds_count{stage="strike"}'), felt);
  assert.ok(increase("aim_error_millimetres_count") >= felt);
  assert.ok(increase('stage_seconds_sum{stage="read"}') > 0);
  assert.equal(now('call_seconds_count{result="failed",tool="tap"}'), 2);
  assert.equal(now('part_ready{part="camera"}'), 1);
  assert.equal(now('agent_tokens_total{kind="output"}'), 0);
});
