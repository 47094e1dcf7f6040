import { rich } from "../../words/rich";

/** For someone who came by `localhost` to a forwarded port, such as a container's. */
export function UseNetworkAddress() {
  const { hostname, port, protocol } = location;
  const example = `${protocol}//192.168.1.20${port && `:${port}`}`;
  return (
    <>
      {rich(
        "You opened Rookhall as {name}, which other devices cannot use. Open it by the network address of the computer that runs it, which looks like {example}.",
        { name: <code>{hostname}</code>, example: <code>{example}</code> },
      )}
    </>
  );
}
