// A real OpenID Connect provider on loopback. Whoever types a name on its page is signed in as that subject.
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const { issuer, keys, clients, tls } = JSON.parse(await text(process.stdin));
const API = "urn:rookhall:api";
const PAGE = `<!doctype html><html lang="en"><title>Provider</title>
  <form method="post"><label>Who are you? <input name="login"></label><button>Sign in</button>
  <button name="cancel" value="yes">Cancel</button></form>`;

const provider = new Provider(issuer, {
  clients,
  jwks: { keys },
  cookies: { keys: ["for tests alone"] },
  pkce: { required: () => true },
  claims: { openid: ["sub"], profile: ["preferred_username"] },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, preferred_username: sub }) }),
  // Its own pages fetch a font from the internet.
  renderError: (context, error) => {
    context.body = error;
  },
  features: {
    clientCredentials: { enabled: true },
    devInteractions: { enabled: false },
    resourceIndicators: {
      useGrantedResource: () => true,
      getResourceServerInfo: () => ({ scope: "chess", accessTokenFormat: "jwt", accessTokenTTL: 3600 }),
    },
  },
});

async function signIn(request, response) {
  const { params } = await provider.interactionDetails(request, response);
  if (request.method === "GET") return response.setHeader("Content-Type", "text/html").end(PAGE);
  const form = new URLSearchParams(await text(request));
  if (form.has("cancel")) return provider.interactionFinished(request, response, { error: "access_denied" });
  const accountId = form.get("login");
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope("openid profile");
  grant.addResourceScope(API, "chess");
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

const answer = provider.callback();
const route = (request, response) =>
  request.url.startsWith("/interaction/") ? signIn(request, response) : answer(request, response);
const server = tls ? https.createServer(tls, route) : http.createServer(route);
server.listen(new URL(issuer).port, "127.0.0.1", () => console.log("listening"));
