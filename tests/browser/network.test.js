import assert from "node:assert/strict";
import { request } from "node:http";
import { SMALL, SMALL_PACKED } from "./grids.js";
import { scenario, service } from "./playground.js";
import { startService, startSite } from "./servers.js";

const AWAY = "The server is not answering.";

scenario(
  "drawing goes on while the server is away, and a retry catches up",
  async (app, context) => {
    let own = await startService();
    context.after(() => own.stop());
    await app.visit(`#v=1&mode=edit&grid=${SMALL_PACKED}`, own.url);
    await own.stop();
    await app.click({ row: 0, col: 5 });
    await app.sees(AWAY);
    await app.sees("Not solved yet");
    await app.press("Try again");
    await app.sees(AWAY);

    own = await startService(new URL(own.url).port);
    await app.press("Try again");
    await app.sees("A and B are walled in.");
    assert.ok(await app.page.getByText(AWAY).isHidden());
  },
  { failures: /net::ERR_CONNECTION/ },
);

scenario(
  "a proxy's error page counts as away, and no move is lost",
  async (app) => {
    const failOnce = (pattern) =>
      app.page.route(pattern, (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway" }), {
        times: 1,
      });
    await failOnce("**/v1/check");
    await app.visit("#v=1&mode=play&grid=wdw-wpw-3w");
    await app.sees(AWAY);
    await app.press("Try again");
    await failOnce("**/v1/check");
    await app.click({ row: 0, col: 1 });
    await app.sees(AWAY);
    await app.press("Try again");
    await app.sees("A perfect escape!");
  },
  { failures: /status of 502/ },
);

scenario("a late reply does not replace a newer one", async (app) => {
  await app.edit(SMALL);
  // Holds back the next reply after it has arrived, when aborting the request no longer stops it.
  await app.page.evaluate(() => {
    const { json } = Response.prototype;
    Response.prototype.json = async function () {
      Response.prototype.json = json;
      const reply = await this.json();
      document.body.className = "held";
      await new Promise((resolve) => (window.release = resolve));
      return reply;
    };
  });
  await app.text.fill("***\n*$*\n***");
  await app.page.locator(".held").waitFor();
  await app.text.fill("*#*\n*$*\n***");
  await app.sees("1 door to get out");
  await app.page.evaluate(() => window.release());
  assert.equal(await app.page.locator("#headline").textContent(), "1 door to get out");
});

scenario(
  "the page works under a path prefix, and loads nothing from elsewhere",
  async (app, context) => {
    const prefix = "/games/jailbreak/";
    const proxy = await startSite((incoming, outgoing) => {
      if (!incoming.url.startsWith(prefix)) return outgoing.writeHead(404).end();
      const { method, headers } = incoming;
      const forwarded = request(service.url + incoming.url.slice(prefix.length), {
        method,
        headers,
      });
      forwarded.on("response", (reply) =>
        reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
      );
      incoming.pipe(forwarded);
    });
    context.after(proxy.stop);
    const base = new URL(prefix, proxy.url).href;
    const urls = [];
    app.page.on("request", (sent) => urls.push(sent.url()));
    await app.visit("", base);
    await app.press("Open in the editor");
    await app.sees("The solution is unique.");
    await app.press("Copy curl");
    assert.ok((await app.clipboard()).startsWith(`curl '${base}v1/solve`));
    assert.deepEqual(
      urls.filter((url) => !url.startsWith(base)),
      [],
    );
  },
);

scenario(
  "a page on another origin can call the API and read its errors",
  async (app, context) => {
    const site = await startSite((_, reply) =>
      reply.writeHead(200, { "Content-Type": "text/html" }).end(),
    );
    context.after(site.stop);
    await app.page.goto(site.url);
    const solveThere = (grid) =>
      app.page.evaluate(
        async ([url, body]) => {
          // These headers make the browser send a preflight first.
          const headers = { "Content-Type": "application/json", "X-Request-Id": "from-a-game" };
          const response = await fetch(url, { method: "POST", headers, body });
          return { id: response.headers.get("X-Request-Id"), ...(await response.json()) };
        },
        [`${service.url}v1/solve`, JSON.stringify({ grid })],
      );
    const solved = await solveThere(SMALL);
    assert.deepEqual([solved.min_doors, solved.id], [3, "from-a-game"]);
    assert.equal((await solveThere(["$x"])).code, "bad_cell");
  },
  { failures: /status of 422/ },
);
