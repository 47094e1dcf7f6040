// Generated from the server's operation table by `make types`. Do not edit.

export interface AddUserRequest {
  username: string;
  password?: string;
  passwordHash?: string;
  role?: "admin" | "coach" | "player";
  email?: string;
}

export interface AdminLink {
  path?: string;
}

export interface Attachment {
  filename: string;
  mediaType: string;
  text: string;
}

export interface Auth {
  token: string;
  userId: string;
  username: string;
  email?: string;
  expiresAt: string;
}

export interface BoardDiagram {
  fen: string;
  board: string;
}

export interface ChangePasswordRequest {
  currentPassword: string;
  newPassword: string;
}

export interface Compacted {
  bytesBefore: number;
  bytesAfter: number;
}

export interface CreateAdminRequest {
  token: string;
  username: string;
  password: string;
}

export interface CreateGameRequest {
  white: PlayerConfig;
  black: PlayerConfig;
  fen?: string;
  side?: "b" | "both" | "random" | "w";
  variant?: "chess960" | "standard";
  autoplay?: boolean;
}

export interface CreateTokenRequest {
  name: string;
  scopes: Array<Scope>;
}

export interface DeleteAccountRequest {
  password?: string;
}

export interface DrawRequest {
  gameId: string;
  action: "accept" | "decline" | "offer";
  color?: "b" | "w";
}

export interface ErrorReply {
  error: string;
  code: string;
  details?: string;
}

export interface Finding {
  kind: Kind;
  subject: string;
  problem: string;
}

export interface Game {
  gameId: string;
  version: number;
  variant: "chess960" | "standard";
  autoplay: boolean;
  initialFen: string;
  fen: string;
  turn: "b" | "w";
  state: "black wins" | "draw" | "ongoing" | "pending" | "stalemate" | "stuck" | "white wins";
  moves: Array<string>;
  san: Array<string>;
  players: Players;
  lastMove?: LastMove;
  termination?: Termination;
  drawOffer?: "b" | "w";
  drawOutcome?: "accepted" | "declined" | "offered";
  rematchOffer?: "b" | "w";
  rematchId?: string;
}

export interface GameChanged {
  t: "game";
  game: Game;
}

export interface GamePage {
  games: Array<GameSummary>;
  nextCursor?: string;
}

export interface GamePageRequest {
  limit?: number;
  cursor?: string;
}

export interface GameRequest {
  gameId: string;
}

export interface GameSummary {
  gameId: string;
  variant: "chess960" | "standard";
  initialFen: string;
  result?: "black_wins" | "draw" | "stalemate" | "white_wins";
  pgnResult: string;
  termination?: Termination;
  startTimeUtc: string;
  endTimeUtc?: string;
  players: Players;
  finalFen: string;
  moveCount: number;
}

export interface GetGameRequest {
  gameId: string;
  wait?: boolean;
  moveCount?: number;
}

export interface History {
  gameId: string;
  variant: "chess960" | "standard";
  initialFen: string;
  result?: "black_wins" | "draw" | "stalemate" | "white_wins";
  pgnResult: string;
  termination?: Termination;
  startTimeUtc: string;
  endTimeUtc?: string;
  players: Players;
  moves: Array<HistoryMove>;
}

export interface HistoryMove {
  moveNumber: number;
  moveUci: string;
  san: string;
  fenAfterMove: string;
  playerColor: "b" | "w";
  moveTimeUtc: string;
}

export interface Invitation {
  url?: string;
  qr?: Array<string>;
  unreachable?: Unreachable;
}

export type Kind = "damaged_game" | "ownerless_game" | "unusable_password";

export interface LastMove {
  move: string;
  playerColor: "b" | "w";
}

export interface ListUsersRequest {
  limit?: number;
  cursor?: string;
}

export interface LoginRequest {
  identifier: string;
  password: string;
}

export interface MovePlayed {
  t: "move";
  gameId: string;
  ply: number;
  move: string;
  version: number;
}

export interface MoveRequest {
  gameId: string;
  move: string;
  ply?: number;
}

export interface MyGamesRequest {
  limit?: number;
  cursor?: string;
  status?: "finished" | "ongoing";
  color?: "b" | "black" | "w" | "white";
}

export interface NewToken {
  tokenId: string;
  token: string;
}

export type Nothing = Record<string, never>;

export interface OneUseLink {
  url: string;
  expiresAt: string;
}

export interface PgnRequest {
  gameId: string;
  ply?: number;
}

export interface Ping {
  t: "ping";
}

export interface PlayMove {
  t: "move";
  gameId: string;
  ply: number;
  move: string;
  thinkMs?: number;
}

export interface Player {
  id: string;
  color: 1 | 2;
  type: 1 | 2;
  level?: number;
  searchTime?: number;
  opponent?: string;
  claimedBy?: string;
  name?: string;
}

export interface PlayerConfig {
  type: 1 | 2;
  level?: number;
  searchTime?: number;
  opponent?: string;
}

export interface Players {
  white: Player;
  black: Player;
}

export interface Pong {
  t: "pong";
}

export interface Profile {
  userId: string;
  username: string;
  email?: string;
  role: Role;
  createdAt: string;
}

export interface Refused {
  t: "error";
  code: string;
  error: string;
  details?: string;
  gameId?: string;
}

export interface RegisterRequest {
  username: string;
  password: string;
  email?: string;
  keepGames?: boolean;
  invitation?: string;
}

export type Registration = "closed" | "invite" | "open";

export interface RematchRequest {
  gameId: string;
  action?: "decline" | "offer";
}

export interface RenameRequest {
  username: string;
  newName: string;
}

export interface ResetPasswordRequest {
  token: string;
  password: string;
}

export type Role = "admin" | "coach" | "guest" | "player";

export interface RosterEntry {
  name: string;
  description: string;
}

export interface SavedBackup {
  path: string;
}

export type Scope = "board:play";

export interface ServerInfo {
  version: string;
  registration: Registration;
  guests: boolean;
  guestDays: number;
  engine: boolean;
  opponents: Array<RosterEntry>;
  me?: Profile;
}

export interface ServerStatus {
  version: string;
  uptimeSeconds: number;
  database: string;
  databaseIsUp: boolean;
  databaseBytes?: number;
  schemaVersion: number;
  writeQueue: number;
  readersInUse: number;
  lastBackup?: string;
  integrityProblems: number;
  gamesInMemory: number;
  movesPlayed: number;
  engine?: string;
  enginesRunning: number;
  engineQueue: number;
}

export interface SetEmailRequest {
  username: string;
  email?: string;
}

export interface SetPasswordRequest {
  username: string;
  password?: string;
  passwordHash?: string;
}

export interface SetPlayersRequest {
  gameId: string;
  white: PlayerConfig;
  black: PlayerConfig;
}

export interface SetRoleRequest {
  username: string;
  role: "admin" | "coach" | "player";
}

export interface SideRequest {
  gameId: string;
  color?: "b" | "w";
}

export type Termination = "agreement" | "checkmate" | "fifty_move_rule" | "insufficient_material" | "resignation" | "stalemate" | "threefold_repetition";

export interface TokenList {
  tokens: Array<TokenSummary>;
}

export interface TokenRequest {
  tokenId: string;
}

export interface TokenSummary {
  tokenId: string;
  name: string;
  scopes: Array<Scope>;
  createdAt: string;
}

export interface UndoRequest {
  gameId: string;
  count?: number;
  ply?: number;
}

export type Unreachable = "loopback" | "no_network";

export interface Unwatch {
  t: "unwatch";
  gameId: string;
}

export interface UserPage {
  users: Array<Profile>;
  nextCursor?: string;
}

export interface UserRequest {
  username: string;
}

export interface Verified {
  part: string;
  checked: number;
  findings: Array<Finding>;
  nextCursor?: string;
}

export interface VerifyRequest {
  limit?: number;
  cursor?: string;
}

export interface Watch {
  t: "watch";
  gameId: string;
}

export type ClientMessage = Watch | Unwatch | PlayMove | Ping;
export type ServerMessage = MovePlayed | GameChanged | Pong | Refused;

export interface Operations {
  "server.info": { request: Nothing; response: ServerInfo };
  "auth.guest": { request: Nothing; response: Auth };
  "auth.register": { request: RegisterRequest; response: Auth };
  "auth.login": { request: LoginRequest; response: Auth };
  "auth.createAdmin": { request: CreateAdminRequest; response: Auth };
  "auth.resetPassword": { request: ResetPasswordRequest; response: Auth };
  "users.adminLink": { request: Nothing; response: AdminLink };
  "auth.me": { request: Nothing; response: Profile };
  "auth.logout": { request: Nothing; response: Nothing };
  "auth.changePassword": { request: ChangePasswordRequest; response: null };
  "auth.deleteAccount": { request: DeleteAccountRequest; response: null };
  "auth.createToken": { request: CreateTokenRequest; response: NewToken };
  "auth.listTokens": { request: Nothing; response: TokenList };
  "auth.revokeToken": { request: TokenRequest; response: null };
  "users.add": { request: AddUserRequest; response: Profile };
  "users.list": { request: ListUsersRequest; response: UserPage };
  "users.setPassword": { request: SetPasswordRequest; response: Profile };
  "users.setRole": { request: SetRoleRequest; response: Profile };
  "users.setEmail": { request: SetEmailRequest; response: Profile };
  "users.rename": { request: RenameRequest; response: Profile };
  "users.delete": { request: UserRequest; response: null };
  "users.resetLink": { request: UserRequest; response: OneUseLink };
  "users.invite": { request: Nothing; response: OneUseLink };
  "games.create": { request: CreateGameRequest; response: Game };
  "games.get": { request: GetGameRequest; response: Game };
  "games.move": { request: MoveRequest; response: Game };
  "games.join": { request: SideRequest; response: Game };
  "games.resign": { request: SideRequest; response: Game };
  "games.draw": { request: DrawRequest; response: Game };
  "games.undo": { request: UndoRequest; response: Game };
  "games.setPlayers": { request: SetPlayersRequest; response: Game };
  "games.rematch": { request: RematchRequest; response: Game };
  "games.unload": { request: GameRequest; response: null };
  "games.board": { request: GameRequest; response: BoardDiagram };
  "games.history": { request: GameRequest; response: History };
  "games.pgn": { request: PgnRequest; response: Attachment };
  "games.invitation": { request: GameRequest; response: Invitation };
  "games.mine": { request: MyGamesRequest; response: GamePage };
  "games.all": { request: GamePageRequest; response: GamePage };
  "backup.download": { request: Nothing; response: null };
  "backup.save": { request: Nothing; response: SavedBackup };
  "db.vacuum": { request: Nothing; response: Compacted };
  "db.verify": { request: VerifyRequest; response: Verified };
  "games.erase": { request: GameRequest; response: null };
  "server.status": { request: Nothing; response: ServerStatus };
}

export const routes = {
  "server.info": { method: "GET", path: "/api/server" },
  "auth.guest": { method: "POST", path: "/api/auth/guest" },
  "auth.register": { method: "POST", path: "/api/auth/register" },
  "auth.login": { method: "POST", path: "/api/auth/login" },
  "auth.createAdmin": { method: "POST", path: "/api/auth/admin" },
  "auth.resetPassword": { method: "POST", path: "/api/auth/reset" },
  "users.adminLink": { method: "POST", path: "/api/admin/first-admin-link" },
  "auth.me": { method: "GET", path: "/api/auth/me" },
  "auth.logout": { method: "POST", path: "/api/auth/logout" },
  "auth.changePassword": { method: "POST", path: "/api/auth/password" },
  "auth.deleteAccount": { method: "DELETE", path: "/api/auth/me" },
  "auth.createToken": { method: "POST", path: "/api/auth/tokens" },
  "auth.listTokens": { method: "GET", path: "/api/auth/tokens" },
  "auth.revokeToken": { method: "DELETE", path: "/api/auth/tokens/{tokenId}" },
  "users.add": { method: "POST", path: "/api/admin/users" },
  "users.list": { method: "GET", path: "/api/admin/users" },
  "users.setPassword": { method: "PUT", path: "/api/admin/users/{username}/password" },
  "users.setRole": { method: "PUT", path: "/api/admin/users/{username}/role" },
  "users.setEmail": { method: "PUT", path: "/api/admin/users/{username}/email" },
  "users.rename": { method: "PUT", path: "/api/admin/users/{username}/name" },
  "users.delete": { method: "DELETE", path: "/api/admin/users/{username}" },
  "users.resetLink": { method: "POST", path: "/api/admin/users/{username}/reset-link" },
  "users.invite": { method: "POST", path: "/api/admin/invitations" },
  "games.create": { method: "POST", path: "/api/games" },
  "games.get": { method: "GET", path: "/api/games/{gameId}" },
  "games.move": { method: "POST", path: "/api/games/{gameId}/moves" },
  "games.join": { method: "POST", path: "/api/games/{gameId}/join" },
  "games.resign": { method: "POST", path: "/api/games/{gameId}/resign" },
  "games.draw": { method: "POST", path: "/api/games/{gameId}/draw" },
  "games.undo": { method: "POST", path: "/api/games/{gameId}/undo" },
  "games.setPlayers": { method: "PUT", path: "/api/games/{gameId}/players" },
  "games.rematch": { method: "POST", path: "/api/games/{gameId}/rematch" },
  "games.unload": { method: "DELETE", path: "/api/games/{gameId}" },
  "games.board": { method: "GET", path: "/api/games/{gameId}/board" },
  "games.history": { method: "GET", path: "/api/games/{gameId}/history" },
  "games.pgn": { method: "GET", path: "/api/games/{gameId}/pgn" },
  "games.invitation": { method: "GET", path: "/api/games/{gameId}/invitation" },
  "games.mine": { method: "GET", path: "/api/users/me/games" },
  "games.all": { method: "GET", path: "/api/admin/games" },
  "backup.download": { method: "GET", path: "/api/admin/backup" },
  "backup.save": { method: "POST", path: "/api/admin/backups" },
  "db.vacuum": { method: "POST", path: "/api/admin/vacuum" },
  "db.verify": { method: "GET", path: "/api/admin/problems" },
  "games.erase": { method: "DELETE", path: "/api/admin/games/{gameId}" },
  "server.status": { method: "GET", path: "/api/admin/status" },
} as const;
