// The two ways to start Rookhall so that the network can reach it.

// Not words: a command.
export const ServeCommand = () => <code>rookhall serve --lan</code>;

// Not words: a command.
export const MakeCommand = () => <code>make run ARGS=--lan</code>;
