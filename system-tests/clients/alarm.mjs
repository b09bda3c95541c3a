// The official TypeScript client switches an alarm on, knowing only what the listings say.
// usage: node alarm.mjs PORT
import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const port = Number(process.argv[2]);
const client = new Client({ name: "alarm-check", version: "1" });
await client.connect(new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${port}/mcp`)));

async function call(name, args = {}) {
  const result = await client.callTool({ name, arguments: args });
  const listing = result.content.at(-1).text;
  assert.ok(!result.isError, listing);
  assert.ok(JSON.stringify(result).length < 1_000_000);
  return [...listing.matchAll(/^\d+ \[\w+\] "(.*)" (\[[\d.,]+\]) [\d.]+$/gm)].map(([, label, bbox]) => ({
    label,
    bbox: JSON.parse(bbox),
  }));
}

function row(rows, label) {
  return rows.find(each => each.label === label) ?? assert.fail(`No row says ${label}: ${JSON.stringify(rows)}`);
}

function switchBeside(rows, label) {
  const distance = each => Math.abs(each.bbox[1] - row(rows, label).bbox[1]);
  return rows.filter(each => /^(on|off)\b/i.test(each.label)).toSorted((a, b) => distance(a) - distance(b))[0];
}

async function alarmsOn() {
  const truth = await (await fetch(`http://127.0.0.1:${port + 2}/truth`)).json();
  return truth.apps.clock.alarms.filter(alarm => alarm.on).map(alarm => alarm.time);
}

const before = await alarmsOn();
assert.ok(!before.includes("07:15"));

const clock = await call("tap", { bbox: row(await call("peek"), "Clock").bbox });
const after = await call("tap", { bbox: switchBeside(clock, "07:15").bbox });

assert.match(switchBeside(after, "07:15").label, /^on\b/i);
assert.deepEqual(await alarmsOn(), [...before, "07:15"].toSorted());
await client.close();
console.log("The 07:15 alarm is on.");
