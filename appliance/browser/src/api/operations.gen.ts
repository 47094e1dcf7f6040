// Generated from the server's operation table by `make types`. Do not edit.

export interface Accuracy {
  white?: number;
  black?: number;
}

export interface AddClubMemberRequest {
  person: Person;
  isShared?: boolean;
  idempotencyKey?: string;
}

export interface AddEndgamesRequest {
  homeworkId: string;
  endgameIds: Array<string>;
}

export interface AddGameRequest {
  pgn: string;
  ownSide?: "b" | "w";
  idempotencyKey?: string;
}

export interface AddLessonRequest {
  homeworkId: string;
  lessonId: string;
}

export interface AddPositionRequest {
  collectionId: string;
  fen: string;
  variant?: "chess960" | "standard";
  note?: string;
  gameId?: string;
  ply?: number;
  idempotencyKey?: string;
}

export interface AddPupilNoteRequest {
  classId: string;
  userId: string;
  text: string;
  idempotencyKey?: string;
}

export interface AddPupilsRequest {
  classId: string;
  names: Array<string>;
}

export interface AddPuzzlesRequest {
  homeworkId: string;
  theme?: string;
  count?: number;
  idempotencyKey?: string;
}

export interface AddStagesRequest {
  homeworkId: string;
  stageIds: Array<string>;
}

export interface AddTaskRequest {
  fen: string;
  variant?: "chess960" | "standard";
  move?: string;
  note?: string;
  homeworkId: string;
  anyGoodMove?: boolean;
}

export interface AddUserRequest {
  username: string;
  password?: string;
  passwordHash?: string;
  role?: "admin" | "coach" | "player";
  email?: string;
}

export interface AddressRequest {
  path?: string;
}

export interface AdminLink {
  path?: string;
  url?: string;
}

export interface AllChatRequest {
  search?: string;
  limit?: number;
  cursor?: string;
}

export interface AmongRequest {
  among?: "library" | "reference";
}

export interface Analysis {
  lines: Array<EngineLine>;
  depth?: number;
  isCutShort?: boolean;
}

export interface AnalysisRequest {
  fen: string;
  variant?: "chess960" | "standard";
  lines?: number;
  effort?: "deep" | "glance" | "quick" | "standard";
  givesWay?: boolean;
}

export interface AnnotatedGame {
  version: number;
  gameId: string;
  source: "entered" | "imported" | "played" | "reference";
  pgn: string;
  maySave: boolean;
  mayChangeMoves: boolean;
  ownPgn?: string;
  sharedNotes?: Array<SharedNotes>;
  sharedIn?: Array<string>;
  ownSide?: "b" | "w";
  isStudy?: boolean;
  ending?: Message;
}

export interface AnswerCount {
  move: string;
  san: string;
  count: number;
}

export interface AnswerQuestion {
  classId: string;
  questionId: string;
  move: string;
}

export interface ArchiveProgress {
  event: "progress";
  progress: number;
}

export interface ArchiveTaken {
  event: "done";
  counts: Record<string, number>;
}

export interface ArrivedCollection {
  collectionId: string;
  name: string;
  club: SigningClub;
  positions: number;
  annotated: number;
}

export interface AskClass {
  classId: string;
  prompt?: string;
  wording?: string;
  right?: Array<string>;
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
  endsWithBrowser?: boolean;
}

export interface BackupList {
  backups: Array<ListedBackup>;
}

export interface BindingRequest {
  password: string;
}

export interface BoardChange {
  tournamentId: string;
  boardId: number;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface BoardDiagram {
  fen: string;
  board: string;
}

export interface BoardMark {
  brush: "blue" | "green" | "red" | "yellow";
  orig: string;
  dest?: string;
}

export interface BoardMoves {
  boardId: number;
  moves: string;
  initialFen?: string;
}

export interface BoardOnShow {
  fen: string;
  orientation: "b" | "w";
  drawn: Array<Drawn>;
  lastMove?: string;
  lastSan?: string;
  chess960?: boolean;
}

export interface BoardResultRequest {
  tournamentId: string;
  boardId: number;
  result?: "+/-" | "-/+" | "-/-" | "0-0" | "0-1" | "0-1/2" | "1-0" | "1/2-0" | "1/2-1/2";
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface BoardScoresheetRequest {
  tournamentId: string;
  boardId: number;
  gameId?: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface BoardTableRequest {
  tournamentId: string;
  boardId: number;
  table: number;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface BoardToShow {
  startFen?: string;
  moves?: Array<string>;
  chess960?: boolean;
  orientation?: "b" | "w";
  drawn?: Array<Drawn>;
  lessonId?: string;
  chapterId?: string;
}

export interface BoardsFeed {
  t: "boards";
  live: Array<Preview>;
  recent: Array<Preview>;
}

export interface BracketMatch {
  slot: number;
  games: Array<TournamentBoard>;
  winner?: number;
}

export interface BracketStage {
  name: string;
  size: number;
  matches: Array<BracketMatch>;
}

export interface BulkReview {
  waiting: number;
  total: number;
  isPartial?: boolean;
}

export interface Call {
  id: string;
  path: string;
  label: Message;
  isGame?: boolean;
}

export interface CancelChallengeRequest {
  offerId: string;
  reason?: "casual" | "generic" | "later" | "noBot" | "onlyBot" | "rated" | "standard" | "timeControl" | "tooFast" | "tooSlow" | "variant";
}

export interface Card {
  userId: string;
  username: string;
  realName: string;
  code: string;
  language?: string;
  url?: string;
  qr?: Array<string>;
}

export interface CardRating {
  speed: Speed;
  rating: number;
  provisional: boolean;
  games: number;
  deviation: number;
  progress: number;
}

export interface CardRequest {
  code: string;
}

export interface Cards {
  cards: Array<Card>;
  alreadyInClass: Array<string>;
  unreachable?: Unreachable;
}

export interface ChallengeEnded {
  t: "challengeEnded";
  challenge: Offer;
  reason?: "casual" | "generic" | "later" | "noBot" | "onlyBot" | "rated" | "standard" | "timeControl" | "tooFast" | "tooSlow" | "variant";
}

export interface ChallengeList {
  challenges: Array<Offer>;
}

export interface ChallengeMade {
  t: "challengeMade";
  challenge: Offer;
}

export interface ChallengeRequest {
  clock?: ClockConfig;
  rated?: boolean;
  variant?: "chess960" | "standard";
  color?: "b" | "random" | "w";
  userId: string;
  fen?: string;
}

export interface ChallengeState {
  challenge: Offer;
  status: "accepted" | "canceled" | "declined" | "open";
  reason?: "casual" | "generic" | "later" | "noBot" | "onlyBot" | "rated" | "standard" | "timeControl" | "tooFast" | "tooSlow" | "variant";
}

export interface ChangeChapterRequest {
  lessonId: string;
  chapterId: string;
  name?: string;
  orientation?: "b" | "w";
}

export interface ChangeCollectionRequest {
  collectionId: string;
  name?: string;
  query?: string;
}

export interface ChangeLessonRequest {
  lessonId: string;
  name?: string;
  about?: string;
  isShared?: boolean;
}

export interface ChangePasswordRequest {
  currentPassword: string;
  newPassword: string;
  revokeTokens?: boolean;
}

export interface ChangeSheetRequest {
  sheetId: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface Chapter {
  version: number;
  chapterId: string;
  name: Message;
  orientation: "b" | "w";
  variant: "chess960" | "standard";
  isDiagram: boolean;
  nodes: Array<ChapterNode>;
}

export interface ChapterNode {
  fen: string;
  parent?: number;
  children: Array<number>;
  uci?: string;
  san?: string;
  comment?: Message;
  nags: Array<number>;
  marks: Array<BoardMark>;
}

export interface ChapterRequest {
  lessonId: string;
  chapterId: string;
}

export interface ChatLog {
  lines: Array<ChatMessage>;
}

export interface ChatMessage {
  id: string;
  userId: string;
  name: string;
  text: string;
  saidAt: string;
  withheld?: boolean;
  phrase?: Phrase;
}

export type ChatMode = "free" | "off" | "phrases";

export interface ChatPage {
  lines: Array<OverheardMessage>;
  nextCursor?: string;
}

export interface ChatSaid {
  t: "chat";
  gameId: string;
  line: ChatMessage;
}

export interface ClaimRequest {
  gameId: string;
  outcome: "draw" | "win";
}

export interface ClassBoards {
  boards: Array<Preview>;
  paused: boolean;
}

export interface ClassDay {
  day: string;
  present: Array<string>;
  absent: Array<string>;
}

export interface ClassDayRequest {
  classId: string;
  day: string;
}

export interface ClassDetails {
  classId: string;
  name: string;
  part: "coach" | "invited" | "member";
  memberCount: number;
  coaches: Array<string>;
  coach?: string;
  members: Array<Member>;
  language?: string;
}

export interface ClassIndex {
  classes: Array<ClassSummary>;
}

export interface ClassPlace {
  userId: string;
  classId: string;
  className: string;
  realName: string;
}

export interface ClassQuestion {
  questionId: string;
  right: Array<NamedMove>;
  prompt?: Message;
  isRevealed?: boolean;
}

export interface ClassRequest {
  classId: string;
}

export interface ClassSummary {
  classId: string;
  name: string;
  part: "coach" | "invited" | "member";
  memberCount: number;
  coaches: Array<string>;
  coach?: string;
}

export interface ClassTerm {
  className: string;
  today: string;
  stages: Array<TermStage>;
  pupils: Array<TermPupil>;
  days: Array<ClassDay>;
  formerPupils: Array<FormerPupil>;
}

export interface Clock {
  initial: number;
  increment: number;
  blackInitial?: number;
  blackIncrement?: number;
  days?: number;
  whiteMs: number;
  blackMs: number;
  running?: "b" | "w";
}

export interface ClockConfig {
  initial?: number;
  increment?: number;
  blackInitial?: number;
  blackIncrement?: number;
  days?: number;
}

export interface ClockTerms {
  initial: number;
  increment: number;
  blackInitial?: number;
  blackIncrement?: number;
  days?: number;
}

export interface ClubGame {
  number: number;
  countedAt: string;
  tournamentId: string;
  tournament: string;
  opponent: string;
  opponentRating: number;
  score: number;
  expectedScore: number;
  k: number;
  change: number;
  rating: number;
}

export interface ClubHistory {
  player: ClubPlayer;
  games: Array<ClubGame>;
  seed?: number;
  canChangeSeed?: boolean;
}

export interface ClubLeaderboard {
  players: Array<ClubPlayer>;
}

export interface ClubMember {
  memberId: string;
  person: Person;
  isShared: boolean;
  username?: string;
  isPupil?: boolean;
  mayBeDuplicate?: boolean;
  version: number;
}

export interface ClubMemberChange {
  memberId: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface ClubMemberPage {
  members: Array<ClubMember>;
  total: number;
  duplicates: number;
  nextCursor?: string;
}

export interface ClubPlayer {
  memberId: string;
  name: string;
  rating: number;
  games: number;
  isProvisional: boolean;
  isYou: boolean;
}

export interface ClubRatingChange {
  startNumber: number;
  change: number;
  performance: number;
}

export interface ClubRatingChanges {
  players: Array<ClubRatingChange>;
}

export interface ClubRatingRequest {
  memberId: string;
}

export interface ClubSeedRequest {
  memberId: string;
  rating: number;
}

export interface CoachCheckRequest {
  gameId: string;
  ply: number;
  move: string;
}

export interface CoachPrompt {
  reason: "forgotten" | "refused";
  words: string;
  message: Message;
  move?: string;
  san?: string;
  note?: MoveNote;
}

export interface CoachVerdict {
  prompt?: CoachPrompt;
}

export interface CoachsLesson {
  t: "coachsLesson";
  classId: string;
  version: number;
  mode: "explore" | "follow" | "handed" | "off" | "question";
  board?: BoardOnShow;
  shown?: BoardToShow;
  sans?: Array<string>;
  question?: ClassQuestion;
  counts?: Array<AnswerCount>;
  pupils?: Array<PupilInLesson>;
  holderId?: string;
}

export interface CollectionDetails {
  collectionId: string;
  name: string;
  isMine: boolean;
  owner: string;
  isSearch: boolean;
  games: number;
  positionCount: number;
  query?: string;
  sharing?: CollectionSharing;
  positions: Array<KeptPosition>;
  withheld?: number;
  origins?: Array<SigningClub>;
}

export interface CollectionFileRequest {
  name?: string;
}

export interface CollectionGamesRequest {
  gameIds?: Array<string>;
  q?: string;
  collectionId: string;
}

export interface CollectionList {
  collections: Array<CollectionSummary>;
}

export interface CollectionPositionRequest {
  collectionId: string;
  positionId: string;
}

export interface CollectionRequest {
  collectionId: string;
}

export interface CollectionSharing {
  club: boolean;
  classes: Array<SharedClass>;
  usernames: Array<string>;
  notes: boolean;
}

export interface CollectionSummary {
  collectionId: string;
  name: string;
  isMine: boolean;
  owner: string;
  isSearch: boolean;
  games: number;
  positionCount: number;
  query?: string;
  sharing?: CollectionSharing;
}

export interface Compacted {
  bytesBefore: number;
  bytesAfter: number;
}

export interface ComputerFaced {
  opponent?: string;
  level?: number;
}

export interface ConfigureEventRequest {
  eventId: string;
  settings: EventSettings;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface ConfigureSeasonRequest {
  seasonId: string;
  settings: SeasonSettings;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface ConfigureTournamentRequest {
  tournamentId: string;
  settings: TournamentSettings;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface ConfirmedBoard {
  white: number;
  black?: number;
  onServer?: boolean;
}

export interface Copy {
  evidence: Evidence;
  at: string;
}

export interface CopyChapterRequest {
  lessonId: string;
  chapterId: string;
  into: string;
  idempotencyKey?: string;
}

export interface CopyHomeworkRequest {
  homeworkId: string;
  classId: string;
  idempotencyKey?: string;
}

export interface CopyLessonRequest {
  lessonId: string;
  idempotencyKey?: string;
}

export interface CorrectAttendanceRequest {
  classId: string;
  day: string;
  userId: string;
  isPresent: boolean;
}

export interface CourseProgress {
  stages: Array<StageProgress>;
  endgamesDone: Array<string>;
  next?: NextLevel;
}

export interface CreateAdminRequest {
  token: string;
  username: string;
  password: string;
}

export interface CreateClassRequest {
  name: string;
  language?: string;
}

export interface CreateEventRequest {
  settings: EventSettings;
  idempotencyKey?: string;
}

export interface CreateGameRequest {
  white: PlayerConfig;
  black: PlayerConfig;
  fen?: string;
  side?: "b" | "both" | "random" | "w";
  variant?: "chess960" | "standard";
  clock?: ClockConfig;
  autoplay?: boolean;
}

export interface CreateHomeworkRequest {
  classId: string;
  title: string;
  dueAt?: string;
  isDraft?: boolean;
  idempotencyKey?: string;
}

export interface CreateSeasonRequest {
  settings: SeasonSettings;
  idempotencyKey?: string;
}

export interface CreateTokenRequest {
  name: string;
  scopes: Array<Scope>;
}

export interface CreateTournamentRequest {
  settings: TournamentSettings;
  idempotencyKey?: string;
}

export interface CrosstableCell {
  mark: string;
  opponent?: number;
  color?: "b" | "w";
}

export interface DeleteAccountRequest {
  password?: string;
  purge?: boolean;
}

export interface DeleteClassRequest {
  classId: string;
  eraseAccounts?: boolean;
}

export interface DeleteUserRequest {
  username: string;
  purge?: boolean;
}

export interface DeletedUser {
  userId: string;
  names: Array<string>;
}

export interface DeletedUserRequest {
  userId: string;
}

export interface DeletedUsers {
  users: Array<DeletedUser>;
}

export interface Desk {
  userId: string;
  task?: TaskAtHand;
  game?: Preview;
  miniGameId?: string;
}

export interface DrawRequest {
  gameId: string;
  action: "accept" | "decline" | "offer";
  color?: "b" | "w";
}

export interface Drawn {
  orig: string;
  dest?: string;
  brush?: "blue" | "green" | "red" | "yellow";
}

export interface DrillAnswerRequest {
  cardId: string;
  move: string;
  moves?: Array<string>;
  thinkMs?: number;
  practice?: boolean;
}

export interface DrillCard {
  cardId: string;
  fen: string;
  variant: "chess960" | "standard";
  kind: "mistake" | "own" | "repertoire";
  state: "buried" | "new" | "scheduled" | "suspended";
  due: string;
  prompt: string;
  promptMessage: Message;
  lastMove?: string;
  played?: string;
  gameId?: string;
  ply?: number;
}

export interface DrillCardRequest {
  cardId: string;
}

export interface DrillCards {
  cards: Array<DrillCard>;
  nextCursor?: string;
}

export interface DrillCardsRequest {
  gameId?: string;
  kind?: "mistake" | "own" | "repertoire";
  suspended?: boolean;
  limit?: number;
  cursor?: string;
}

export interface DrillHelpRequest {
  cardId: string;
  moves?: Array<string>;
  practice?: boolean;
}

export interface DrillLog {
  tries: Array<DrillLogEntry>;
  nextCursor?: string;
}

export interface DrillLogEntry {
  at: string;
  cardId: string;
  fen: string;
  outcome: "hinted" | "other" | "right" | "shown" | "wrong";
  san?: string;
  thinkMs?: number;
  recall?: "again" | "easy" | "good" | "hard";
}

export interface DrillLogRequest {
  limit?: number;
  cursor?: string;
}

export interface DrillMarking {
  outcome: "failed" | "hinted" | "more" | "other" | "right" | "shown" | "wrong";
  words: string;
  message: Message;
  moves: Array<string>;
  promptMessage?: Message;
  fen?: string;
  san?: string;
  isClose?: boolean;
  answer?: TaskAnswer;
  reply?: string;
  refutation?: Array<string>;
  square?: string;
  arrow?: string;
  board?: FreeBoard;
  recall?: "again" | "easy" | "good" | "hard";
  due: string;
  dueInDays: number;
  note?: MoveNote;
}

export interface DrillProgress {
  cards: number;
  due: number;
  new: number;
  doneToday: number;
  streak: number;
  forecast: Array<ForecastDay>;
  retention: Retention;
}

export interface DrillQueue {
  cards: Array<DrillCard>;
  practice: boolean;
  waiting: number;
}

export interface DrillQueueRequest {
  extra?: boolean;
  gameId?: string;
}

export interface EditClubMemberRequest {
  memberId: string;
  person: Person;
  isShared: boolean;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface EditEntrantRequest {
  tournamentId: string;
  entrantId: number;
  name: string;
  rating?: number;
  startNumber?: number;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface EditHomeworkRequest {
  homeworkId: string;
  title: string;
  dueAt?: string;
}

export interface EditPupilNoteRequest {
  classId: string;
  noteId: string;
  text: string;
}

export interface EndOtherSessionsRequest {
  revokeTokens?: boolean;
}

export interface EndgameGroup {
  title: Message;
  endgames: Array<ShownEndgame>;
}

export interface EndgameList {
  groups: Array<EndgameGroup>;
}

export interface EndgameMove {
  endgameId: string;
  moves?: Array<string>;
  move: string;
}

export interface EndgamePlace {
  endgameId: string;
  moves?: Array<string>;
}

export interface EngineLine {
  cp?: number;
  mate?: number;
  winChance: number;
  moves: Array<string>;
  san: Array<string>;
}

export interface EngineSpeed {
  name: string;
  positionsPerSecond?: number;
  isGeneric?: boolean;
}

export interface EnterPlayersRequest {
  tournamentId: string;
  players?: Array<NewEntrant>;
  usernames?: Array<string>;
  memberIds?: Array<string>;
  classId?: string;
  fromTournamentId?: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface EnteredMembers {
  memberIds: Record<string, string>;
}

export interface EntrantByeRequest {
  tournamentId: string;
  entrantId: number;
  round: number;
  bye?: "duty" | "full" | "half" | "zero";
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface EntrantChange {
  tournamentId: string;
  entrantId: number;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface EntrantList {
  players: Array<NewEntrant>;
  notes: Array<string>;
  noteMessages: Array<Message>;
  columns: Array<ListColumn>;
  encoding?: "big5hkscs" | "cp1250" | "cp1251" | "cp1252" | "cp1253" | "cp1254" | "cp1255" | "cp1256" | "cp1257" | "cp1258" | "cp850" | "cp874" | "cp932" | "cp949" | "gb18030" | "koi8_r" | "utf_16" | "utf_16_be" | "utf_16_le" | "utf_8";
}

export interface EntrantListRequest {
  text?: string;
  file?: string;
  encoding?: "big5hkscs" | "cp1250" | "cp1251" | "cp1252" | "cp1253" | "cp1254" | "cp1255" | "cp1256" | "cp1257" | "cp1258" | "cp850" | "cp874" | "cp932" | "cp949" | "gb18030" | "koi8_r" | "utf_16" | "utf_16_be" | "utf_16_le" | "utf_8";
}

export interface EntrantSchoolRequest {
  tournamentId: string;
  entrantId: number;
  school?: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface ErrorGroup {
  name: string;
  errors: number;
}

export interface ErrorReply {
  error: string;
  code: string;
  details?: string | Record<string, unknown>;
  message?: Message;
  field?: string;
}

export interface Evaluation {
  cp?: number;
  mate?: number;
  winChance: number;
}

export interface EventChange {
  eventId: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface EventDetails {
  eventId: string;
  settings: EventSettings;
  sections: Array<TournamentSummary>;
  inUse: Array<EventTableInUse>;
  canDirect: boolean;
  version: number;
}

export interface EventIndex {
  events: Array<EventSummary>;
}

export interface EventRequest {
  eventId: string;
}

export interface EventSettings {
  name: string;
  tables: number;
  reserved?: Array<TableReservation>;
  outOfService?: Array<number>;
}

export interface EventSummary {
  eventId: string;
  name: string;
  tables: number;
  canDirect: boolean;
}

export interface EventTableInUse {
  table: number;
  tournamentId?: string;
}

export type Evidence = "declared" | "downloaded";

export interface Exercise {
  fen: string;
  orientation: "b" | "w";
  prompt: Message;
  lastMove?: string;
  stars: Array<string>;
  marks: Array<BoardMark>;
  answers: Array<string>;
  explanations: Array<Message>;
}

export interface ExplorerCounts {
  games: number;
  whiteWins: number;
  draws: number;
  blackWins: number;
  averageRating?: number;
  lastPlayed?: string;
}

export interface ExplorerMove {
  games: number;
  whiteWins: number;
  draws: number;
  blackWins: number;
  averageRating?: number;
  lastPlayed?: string;
  uci: string;
  san: string;
}

export interface ExplorerPage {
  games: number;
  whiteWins: number;
  draws: number;
  blackWins: number;
  averageRating?: number;
  lastPlayed?: string;
  moves: Array<ExplorerMove>;
  topGames: Array<LibraryGame>;
  recentGames: Array<LibraryGame>;
  opening?: Opening;
  indexing?: number;
}

export interface ExplorerRequest {
  fen: string;
  variant?: "chess960" | "standard";
  among?: "all" | "mine" | "played" | "reference";
  player?: string;
  exact?: boolean;
  color?: "b" | "w";
}

export interface ExportByIdRequest {
  gameIds: Array<string>;
}

export interface ExportByPlayerRequest {
  username: string;
  since?: number;
  until?: number;
  most?: number;
  against?: string;
  rated?: boolean;
  color?: "b" | "w";
  kinds?: string;
  status?: "finished" | "ongoing";
  reviewed?: boolean;
  oldestFirst?: boolean;
}

export interface ExportRequest {
  among?: "library" | "reference";
  q?: string;
}

export interface ExportedGame {
  summary: GameSummary;
  lastChangeUtc: string;
  pgn: string;
}

export interface FailingWork {
  job: string;
  subjects: number;
  example: string;
  problem: string;
}

export interface FillRegisterRequest {
  people: Array<ListedPerson>;
  isShared?: boolean;
}

export interface FindPlayersRequest {
  names: string;
}

export interface Finding {
  kind: Kind;
  subject: string;
  problem: string;
}

export interface FinishSheetRequest {
  sheetId: string;
  acceptLosses?: boolean;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface Fixture {
  home: number;
  away: number;
}

export interface Follow {
  t: "follow";
  feed: "boards" | "lobby" | "me";
}

export interface ForbiddenPlayers {
  players: Array<number>;
  firstRound: number;
  lastRound: number;
}

export interface ForecastDay {
  day: string;
  cards: number;
}

export interface FormerPupil {
  userId: string;
  name: string;
  notes: number;
}

export interface FreeBoard {
  fen: string;
  legal: Array<string>;
  targets: Array<string>;
}

export interface Game {
  gameId: string;
  version: number;
  variant: "chess960" | "standard";
  autoplay: boolean;
  initialFen: string;
  fen: string;
  turn: "b" | "w";
  state: "aborted" | "black wins" | "draw" | "ongoing" | "pending" | "stalemate" | "stuck" | "white wins";
  moves: Array<string>;
  san: Array<string>;
  players: Players;
  lastMove?: LastMove;
  termination?: "abandonment" | "agreement" | "checkmate" | "fifty_move_rule" | "insufficient_material" | "resignation" | "stalemate" | "threefold_repetition" | "timeout" | "timeout_vs_insufficient_material";
  drawOffer?: "b" | "w";
  drawOutcome?: "accepted" | "declined" | "offered";
  clock?: Clock;
  rated: boolean;
  speed?: Speed;
  paused?: boolean;
  inTournament?: boolean;
  inSimul?: boolean;
  abortInMs?: number;
  firstMoveMs?: number;
  takebackOffer?: "b" | "w";
  rematchOffer?: "b" | "w";
  rematchId?: string;
}

export interface GameBegan {
  t: "gameBegan";
  game: Game;
}

export interface GameChanged {
  t: "game";
  game: Game;
}

export interface GameCount {
  games: number;
}

export interface GameDescribed {
  t: "game";
  game: Game;
  startTimeUtc: string;
}

export interface GameEnded {
  t: "gameEnded";
  game: Game;
}

export interface GameNotes {
  comments: number;
  variations: number;
  marks: number;
  clockTimes: number;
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

export interface GameSelection {
  gameIds?: Array<string>;
  q?: string;
}

export interface GameSummary {
  gameId: string;
  variant: "chess960" | "standard";
  initialFen: string;
  result?: "black_wins" | "draw" | "stalemate" | "white_wins";
  pgnResult: string;
  termination?: "abandonment" | "agreement" | "checkmate" | "fifty_move_rule" | "insufficient_material" | "resignation" | "stalemate" | "threefold_repetition" | "timeout" | "timeout_vs_insufficient_material";
  aborted?: boolean;
  rated: boolean;
  speed?: Speed;
  timeControl?: ClockTerms;
  startTimeUtc: string;
  endTimeUtc?: string;
  players: Players;
  finalFen: string;
  moveCount: number;
}

export interface GamesUnderWay {
  games: Array<Game>;
}

export interface GetGameRequest {
  gameId: string;
  wait?: boolean;
  moveCount?: number;
}

export interface GiveTimeRequest {
  gameId: string;
  seconds?: number;
}

export interface Glance {
  desks: Array<Desk>;
}

export type Grade = "best" | "blunder" | "forced" | "good" | "inaccuracy" | "mistake";

export interface GuestGamesAnswer {
  keep: boolean;
}

export interface GuestGamesOnOffer {
  offer?: GuestOffer;
}

export interface GuestOffer {
  guestName: string;
  games: number;
  tournaments: number;
}

export interface HandBoard {
  classId: string;
  userId: string;
}

export interface HeadToHead {
  wins: number;
  draws: number;
  losses: number;
  userId: string;
  name: string;
  hasProfile: boolean;
  bot?: boolean;
}

export interface Hint {
  move: string;
  san: string;
}

export interface History {
  gameId: string;
  variant: "chess960" | "standard";
  initialFen: string;
  result?: "black_wins" | "draw" | "stalemate" | "white_wins";
  pgnResult: string;
  termination?: "abandonment" | "agreement" | "checkmate" | "fifty_move_rule" | "insufficient_material" | "resignation" | "stalemate" | "threefold_repetition" | "timeout" | "timeout_vs_insufficient_material";
  aborted?: boolean;
  rated: boolean;
  speed?: Speed;
  timeControl?: ClockTerms;
  startTimeUtc: string;
  endTimeUtc?: string;
  players: Players;
  moves: Array<HistoryMove>;
  isReference?: boolean;
}

export interface HistoryMove {
  moveNumber: number;
  moveUci: string;
  san: string;
  fenAfterMove: string;
  playerColor: "b" | "w";
  moveTimeUtc: string;
  clockMs?: number;
}

export interface HomeworkAnswerRequest {
  homeworkId: string;
  taskId: string;
  moves?: Array<string>;
  move: string;
}

export interface HomeworkDetails {
  summary: HomeworkSummary;
  tasks: Array<HomeworkTask>;
  pupils: Array<PupilResults>;
}

export interface HomeworkDraftRequest {
  homeworkId: string;
  isDraft: boolean;
}

export interface HomeworkHelpRequest {
  homeworkId: string;
  taskId: string;
  moves?: Array<string>;
}

export interface HomeworkIndex {
  homework: Array<HomeworkSummary>;
}

export interface HomeworkMarking {
  outcome: "failed" | "hinted" | "more" | "other" | "right" | "shown" | "wrong";
  words: string;
  message: Message;
  moves: Array<string>;
  promptMessage?: Message;
  fen?: string;
  san?: string;
  isClose?: boolean;
  answer?: TaskAnswer;
  reply?: string;
  refutation?: Array<string>;
  square?: string;
  arrow?: string;
  board?: FreeBoard;
  result: TaskResult;
}

export interface HomeworkRequest {
  homeworkId: string;
}

export interface HomeworkSetRequest {
  homeworkId: string;
  setId: string;
}

export interface HomeworkSheetRequest {
  homeworkId: string;
  sameForAll?: boolean;
}

export interface HomeworkSummary {
  homeworkId: string;
  classId: string;
  className: string;
  title: string;
  createdAt: string;
  isDraft?: boolean;
  dueAt?: string;
  isPastDue?: boolean;
  isCoach: boolean;
  taskCount: number;
  done: number;
  pupilsDone?: number;
  pupilCount?: number;
}

export interface HomeworkTask {
  fen: string;
  variant: "chess960" | "standard";
  prompt: string;
  promptMessage: Message;
  lastMove?: string;
  board?: FreeBoard;
  taskId: string;
  kind: "endgame" | "level" | "position" | "puzzle";
  source?: string;
  setId?: string;
  title?: Message;
  method?: Message;
  result: TaskResult;
  note?: Message;
  rating?: number;
  answer?: TaskAnswer;
  answerPlies?: number;
  anyGoodMove: boolean;
}

export interface HomeworkTaskRequest {
  homeworkId: string;
  taskId: string;
}

export interface ImportDone {
  event: "done";
  importId: string;
  imported: number;
  duplicates: number;
  refused: number;
  problems: Array<ImportProblem>;
  encoding: "big5hkscs" | "cp1250" | "cp1251" | "cp1252" | "cp1253" | "cp1254" | "cp1255" | "cp1256" | "cp1257" | "cp1258" | "cp850" | "cp874" | "cp932" | "cp949" | "gb18030" | "koi8_r" | "utf_16" | "utf_16_be" | "utf_16_le" | "utf_8";
  names: Array<NameCount>;
  passedOver?: Array<string>;
  stopped?: string;
  stoppedMessage?: Message;
  collection?: ArrivedCollection;
}

export interface ImportGameRequest {
  pgn: string;
}

export interface ImportIdRequest {
  importId: string;
}

export interface ImportProblem {
  game: number;
  line: number;
  white?: string;
  black?: string;
  cause: string;
  message: Message;
  file?: string;
  kept?: boolean;
}

export interface ImportProgress {
  event: "progress";
  importId: string;
  imported: number;
  duplicates: number;
  refused: number;
  problems: Array<ImportProblem>;
  progress: number;
}

export interface ImportRequest {
  encoding?: "big5hkscs" | "cp1250" | "cp1251" | "cp1252" | "cp1253" | "cp1254" | "cp1255" | "cp1256" | "cp1257" | "cp1258" | "cp850" | "cp874" | "cp932" | "cp949" | "gb18030" | "koi8_r" | "utf_16" | "utf_16_be" | "utf_16_le" | "utf_8";
  me?: string;
  collectionId?: string;
  name?: string;
}

export interface ImportedGame {
  gameId: string;
  isNew: boolean;
}

export interface IncomingFile {
  name: string;
  club: SigningClub;
  standing: "different" | "known" | "new" | "own";
  knownAs?: string;
  madeAt: string;
  games: number;
  positions: number;
  joins?: JoinedCollection;
}

export interface InsightError {
  ply: number;
  move: string;
  grade: string;
}

export interface InsightGame {
  gameId: string;
  at: string;
  color: "b" | "w";
  outcome: "draw" | "loss" | "win";
  opponent: string;
  computer?: ComputerFaced;
  opening?: string;
  accuracy?: number;
  errors: Array<InsightError>;
}

export interface InsightGames {
  games: Array<InsightGame>;
  nextCursor?: string;
}

export interface InsightGamesRequest {
  userId?: string;
  days?: number;
  color?: "b" | "w";
  opening?: string;
  phase?: string;
  theme?: string;
  timeTrouble?: boolean;
  limit?: number;
  cursor?: string;
}

export interface InsightPoint {
  at: string;
  value: number;
  gameId: string;
}

export interface InsightsRequest {
  userId?: string;
  days?: number;
}

export interface Invitation {
  url?: string;
  qr?: Array<string>;
  unreachable?: Unreachable;
}

export interface InviteRequest {
  classId: string;
  username: string;
  realName?: string;
}

export interface JoinedCollection {
  collectionId: string;
  name: string;
  isShared: boolean;
}

export interface KeptBackupRequest {
  name: string;
}

export interface KeptPosition {
  positionId: string;
  fen: string;
  variant: "chess960" | "standard";
  note: string;
  gameId?: string;
  ply?: number;
}

export type Kind = "damaged_game" | "damaged_library_game" | "ownerless_game" | "unusable_password" | "wrong_rating";

export interface LadderAttendanceRequest {
  tournamentId: string;
  round: number;
  present?: Array<number>;
  onDuty?: Array<number>;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface LadderRules {
  awaySixths?: number;
  byeSixths?: number;
  dutySixths?: number;
  paidAbsences?: number;
  roundsApart?: number;
}

export interface LastMove {
  move: string;
  playerColor: "b" | "w";
}

export interface LatecomerRequest {
  tournamentId: string;
  entrantId: number;
  opponentId?: number;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface LatestPuzzleRun {
  run?: PuzzleRun;
}

export interface Leader {
  username: string;
  rating: number;
  provisional: boolean;
  games: number;
  bot?: boolean;
}

export interface Leaderboard {
  speed: Speed;
  leaders: Array<Leader>;
}

export interface Leaderboards {
  boards: Array<Leaderboard>;
}

export interface LeagueDetails {
  teams: Array<LeagueTeam>;
  homeColors: Array<"b" | "w">;
  win: number;
  draw: number;
  fixtures: Array<Array<Fixture>>;
}

export interface LeagueTeam {
  name: string;
  players: Array<number>;
}

export interface LeagueTeamsRequest {
  tournamentId: string;
  teams: Array<string>;
  homeColors: Array<"b" | "w">;
  win?: number;
  draw?: number;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface Lesson {
  lessonId: string;
  name: Message;
  kind: "mine" | "ready" | "shared";
  owner?: string;
  isShared?: boolean;
  about?: Message;
  chapters: Array<Chapter>;
}

export interface LessonFromCollectionRequest {
  collectionId: string;
  into?: string;
}

export interface LessonFromPgnRequest {
  into?: string;
  name?: string;
}

export interface LessonList {
  lessons: Array<LessonSummary>;
}

export interface LessonRequest {
  lessonId: string;
}

export interface LessonSheetRequest {
  lessonId: string;
  withNotes?: boolean;
}

export interface LessonSummary {
  lessonId: string;
  name: Message;
  kind: "mine" | "ready" | "shared";
  owner?: string;
  isShared?: boolean;
  chapterCount: number;
  fen?: string;
}

export interface LevelAnswerRequest {
  levelId: string;
  move: string;
  moves?: Array<string>;
}

export interface LevelHintRequest {
  levelId: string;
  moves?: Array<string>;
}

export interface LevelMarking {
  outcome: "failed" | "hinted" | "more" | "other" | "right" | "shown" | "wrong";
  words: string;
  message: Message;
  moves: Array<string>;
  promptMessage?: Message;
  fen?: string;
  san?: string;
  isClose?: boolean;
  answer?: TaskAnswer;
  reply?: string;
  refutation?: Array<string>;
  square?: string;
  arrow?: string;
  board?: FreeBoard;
  stars?: number;
}

export interface LevelProgress {
  levelId: string;
  stars: number;
}

export interface LevelRequest {
  levelId: string;
}

export interface LibraryGame {
  gameId: string;
  source: "entered" | "imported" | "played" | "reference";
  white: LibraryPlayer;
  black: LibraryPlayer;
  result: "*" | "0-1" | "1-0" | "1/2-1/2";
  plies: number;
  date?: string;
  event?: string;
  round?: string;
  eco?: string;
  opening?: string;
  isMine?: boolean;
  ownSide?: "b" | "w";
  owner?: string;
  reviewed?: boolean;
  annotated?: boolean;
  withheld?: boolean;
  ply?: number;
}

export interface LibraryPage {
  games: Array<LibraryGame>;
  total: number;
  explanation: Array<TermMeaning>;
  nextCursor?: string;
  indexing?: number;
  mostAtOnce?: number;
}

export interface LibraryPlayer {
  name: string;
  rating?: number;
  accuracy?: number;
  blunders?: number;
  computer?: ComputerFaced;
}

export interface LibrarySearchRequest {
  q?: string;
  among?: "library" | "reference";
  sort?: "added" | "newest" | "oldest" | "rating";
  limit?: number;
  cursor?: string;
}

export interface LibraryUsage {
  games: number;
  maxGames: number;
  megabytes: number;
  maxMegabytes: number;
  imports: number;
  maxImports: number;
  maxUploadBytes: number;
}

export interface LineUpSeat {
  entrantId?: number;
  name?: string;
  rating?: number;
}

export interface LineUpsRequest {
  tournamentId: string;
  round: number;
  matches: Array<MatchLineUps>;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface LinkClubMemberRequest {
  memberId: string;
  username?: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface ListColumn {
  label: string;
  takenFor: "name" | "birth_year" | "club" | "federation" | "fide_id" | "fide_rating" | "national_id" | "national_rating" | "rating" | "sex" | "title";
}

export interface ListPreview {
  names: Array<string>;
  columns: Array<string>;
  chosenColumns: Array<number>;
  notes: Array<string>;
  noteMessages: Array<Message>;
  encoding?: "big5hkscs" | "cp1250" | "cp1251" | "cp1252" | "cp1253" | "cp1254" | "cp1255" | "cp1256" | "cp1257" | "cp1258" | "cp850" | "cp874" | "cp932" | "cp949" | "gb18030" | "koi8_r" | "utf_16" | "utf_16_be" | "utf_16_le" | "utf_8";
}

export interface ListUsersRequest {
  limit?: number;
  cursor?: string;
  search?: string;
}

export interface ListedBackup {
  name: string;
  madeAt: string;
  bytes: number;
  occasion: "restore" | "routine" | "upgrade";
}

export interface ListedPerson {
  name: string;
  rating?: number;
  fideRating?: number;
  nationalRating?: number;
  fideId?: string;
  nationalId?: string;
  federation?: string;
  title?: "CM" | "FM" | "GM" | "IM" | "WCM" | "WFM" | "WGM" | "WIM";
  birthYear?: number;
  sex?: "f" | "m";
  club?: string;
}

export interface LiveLessonRequest {
  classId: string;
}

export interface LobbyFeed {
  t: "lobby";
  people: Array<PersonHere>;
  peopleCount: number;
  seeks: Array<Offer>;
}

export interface LoginRequest {
  identifier: string;
  password: string;
}

export interface MakeCardRequest {
  fen: string;
  variant?: "chess960" | "standard";
  move?: string;
  note?: string;
  gameId?: string;
  ply?: number;
}

export interface Marking {
  outcome: "failed" | "hinted" | "more" | "other" | "right" | "shown" | "wrong";
  words: string;
  message: Message;
  moves: Array<string>;
  promptMessage?: Message;
  fen?: string;
  san?: string;
  isClose?: boolean;
  answer?: TaskAnswer;
  reply?: string;
  refutation?: Array<string>;
  square?: string;
  arrow?: string;
  board?: FreeBoard;
}

export interface MatchLineUps {
  home: number;
  away: number;
  homePlayers: Array<LineUpSeat>;
  awayPlayers: Array<LineUpSeat>;
}

export interface MatchRecord {
  points: number;
  won: number;
  drawn: number;
  lost: number;
}

export interface MeFeed {
  t: "me";
  seeks: Array<Offer>;
  challenges: Array<Offer>;
  games: Array<PairedGame>;
  joined?: Array<PairedGame>;
  playing?: Array<string>;
  chat?: ChatMode;
  calls?: Array<Call>;
}

export interface Member {
  userId: string;
  username: string;
  realName: string;
  accepted: boolean;
  isHere: boolean;
  isManaged: boolean;
  suspended?: boolean;
  isInAnotherClass?: boolean;
  language?: string;
}

export interface MemberList {
  people: Array<ListedPerson>;
  columns: Array<ListColumn>;
  notes: Array<Message>;
  encoding?: "big5hkscs" | "cp1250" | "cp1251" | "cp1252" | "cp1253" | "cp1254" | "cp1255" | "cp1256" | "cp1257" | "cp1258" | "cp850" | "cp874" | "cp932" | "cp949" | "gb18030" | "koi8_r" | "utf_16" | "utf_16_be" | "utf_16_le" | "utf_8";
}

export interface MemberListRequest {
  text?: string;
  file?: string;
  encoding?: "big5hkscs" | "cp1250" | "cp1251" | "cp1252" | "cp1253" | "cp1254" | "cp1255" | "cp1256" | "cp1257" | "cp1258" | "cp850" | "cp874" | "cp932" | "cp949" | "gb18030" | "koi8_r" | "utf_16" | "utf_16_be" | "utf_16_le" | "utf_8";
}

export interface MemberUpdate {
  memberId: string;
  fideRating?: number;
  nationalRating?: number;
  title?: "" | "CM" | "FM" | "GM" | "IM" | "WCM" | "WFM" | "WGM" | "WIM";
  federation?: string;
  birthYear?: number;
  sex?: "m" | "w";
}

export interface MembersRequest {
  search?: string;
  onlyDuplicates?: boolean;
  limit?: number;
  cursor?: string;
}

export interface MembersUpdated {
  updated: number;
}

export interface MergeClubMembersRequest {
  memberId: string;
  duplicateId: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface Message {
  id: string;
  values: Record<string, string | number | Message | Array<string | Message>>;
  english: string;
}

export interface MiniGameBoards {
  boards: Array<MiniGameState>;
}

export interface MiniGameKinds {
  kinds: Array<MiniGameStart>;
}

export interface MiniGameMoveRequest {
  miniGameId: string;
  ply: number;
  move: string;
}

export interface MiniGamePairings {
  miniGameIds: Array<string>;
  unpaired: Array<string>;
}

export interface MiniGameRequest {
  miniGameId: string;
}

export interface MiniGameStart {
  kind: "bishop" | "knight" | "knightsAndPawns" | "pawnWars" | "queen" | "rook";
  fen: string;
}

export interface MiniGameState {
  t: "miniGame";
  miniGameId: string;
  version: number;
  kind: "bishop" | "knight" | "knightsAndPawns" | "pawnWars" | "queen" | "rook";
  whiteId: string;
  blackId: string;
  fen: string;
  moves: Array<string>;
  legal: Array<string>;
  paused: boolean;
  ending?: "across" | "allCaptured" | "calledOff" | "noMove" | "resigned" | "shuffling";
  winner?: "b" | "w";
}

export interface MiniGamesRequest {
  classId: string;
}

export interface MoveForClass {
  classId: string;
  fen: string;
  move: string;
}

export interface MoveNote {
  words: string;
  marks: Array<BoardMark>;
}

export interface MovePlayed {
  t: "move";
  gameId: string;
  ply: number;
  move: string;
  version: number;
  whiteMs?: number;
  blackMs?: number;
  abortInMs?: number;
}

export interface MovePupilsRequest {
  classId: string;
  toClassId: string;
  userIds?: Array<string>;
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

export interface NameAliases {
  mine: Array<string>;
  groups: Array<Array<string>>;
}

export interface NameCount {
  name: string;
  games: number;
}

export interface NamePrefixRequest {
  prefix: string;
  among?: "library" | "reference";
}

export interface NameSuggestions {
  names: Array<NameCount>;
}

export interface NamedMove {
  move: string;
  san: string;
}

export interface NewChapterRequest {
  lessonId: string;
  name?: string;
  fen?: string;
  idempotencyKey?: string;
}

export interface NewCollectionRequest {
  name: string;
  query?: string;
  idempotencyKey?: string;
}

export interface NewEntrant {
  name: string;
  rating?: number;
  fideRating?: number;
  nationalRating?: number;
  fideId?: string;
  nationalId?: string;
  federation?: string;
  title?: "CM" | "FM" | "GM" | "IM" | "WCM" | "WFM" | "WGM" | "WIM";
  birthYear?: number;
  sex?: "f" | "m";
  club?: string;
}

export interface NewLessonRequest {
  name: string;
  idempotencyKey?: string;
}

export interface NewToken {
  tokenId: string;
  token: string;
}

export interface NextLevel {
  levelId: string;
  stageId: string;
  title: Message;
}

export interface NextPuzzleRequest {
  theme?: string;
}

export type Nothing = Record<string, never>;

export interface Offer {
  offerId: string;
  by: Someone;
  to?: Someone;
  rating?: number;
  provisional?: boolean;
  clock?: ClockTerms;
  speed?: Speed;
  rated: boolean;
  variant: "chess960" | "standard";
  color?: "b" | "w";
  finalColor?: "b" | "w";
  fen?: string;
  isAway?: boolean;
}

export interface OfferRequest {
  offerId: string;
}

export interface OneUseLink {
  url: string;
  expiresAt: string;
  qr?: Array<string>;
}

export interface Opening {
  eco: string;
  name: string;
}

export interface OpeningName {
  opening?: Opening;
  ply?: number;
}

export interface OpeningRequest {
  moves?: string;
}

export interface OpponentState {
  whereabouts: "away" | "deleted" | "here" | "suspended";
  callOffInMs?: number;
}

export interface OrderChaptersRequest {
  lessonId: string;
  chapterIds: Array<string>;
}

export interface OutgoingFile {
  club: SigningClub;
  games: number;
  positions: number;
  withheld: number;
}

export interface OverheardMessage {
  id: string;
  gameId: string;
  name: string;
  to: string;
  text: string;
  saidAt: string;
  phrase?: Phrase;
}

export interface OwnAbsenceRequest {
  tournamentId: string;
  round: number;
  bye?: "half" | "zero";
}

export interface OwnPupil {
  userId: string;
  username: string;
  realName: string;
  className: string;
}

export interface OwnPupils {
  pupils: Array<OwnPupil>;
}

export interface OwnResultRequest {
  tournamentId: string;
  boardId: number;
  result?: "0-1" | "1-0" | "1/2-1/2";
}

export interface OwnSituation {
  t: "situation";
  challenges: Array<Offer>;
  games: Array<Game>;
}

export interface PairMiniGamesRequest {
  classId: string;
  kind: "bishop" | "knight" | "knightsAndPawns" | "pawnWars" | "queen" | "rook";
  userIds?: Array<string>;
}

export interface PairRequest {
  clock?: ClockConfig;
  rated?: boolean;
  variant?: "chess960" | "standard";
  classId: string;
  userIds?: Array<string>;
  fen?: string;
  odds?: "knight" | "pawn" | "queen" | "queenAndRooks" | "rook";
}

export interface Paired {
  gameId: string;
}

export interface PairedGame {
  gameId: string;
  opponent: string;
  isNew: boolean;
  bot?: boolean;
}

export interface Pairings {
  gameIds: Array<string>;
  unpaired: Array<string>;
}

export interface PastImport {
  importId: string;
  name?: string;
  startedAt: string;
  imported: number;
  refused: number;
  stopped?: Message;
}

export interface PastImportList {
  imports: Array<PastImport>;
}

export interface PastPuzzleImport {
  importId: string;
  name?: string;
  startedAt: string;
  imported: number;
  refused: number;
  state: "partial" | "running" | "whole";
}

export interface PastQuestion {
  questionId: string;
  fen: string;
  askedAt: string;
  right: Array<string>;
  answers: Record<string, string>;
}

export interface PastQuestions {
  questions: Array<PastQuestion>;
  nextCursor?: string;
}

export interface PastQuestionsRequest {
  classId: string;
  limit?: number;
  cursor?: string;
}

export interface Person {
  name: string;
  fideId?: string;
  nationalId?: string;
  federation?: string;
  title?: "" | "CM" | "FM" | "GM" | "IM" | "WCM" | "WFM" | "WGM" | "WIM";
  birthYear?: number;
  sex?: "" | "m" | "w";
  club?: string;
  fideRating?: number;
  nationalRating?: number;
}

export interface PersonHere {
  userId: string;
  name: string;
  isGuest: boolean;
  bot?: boolean;
  playing?: string;
}

export interface PgnRequest {
  gameId: string;
  ply?: number;
}

export type Phrase = "good_game" | "good_luck" | "have_fun" | "have_to_go" | "hello" | "nice_move" | "oops" | "thank_you" | "well_played";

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
  bot?: boolean;
  rating?: number;
  provisional?: boolean;
  ratingChange?: number;
  claimInMs?: number;
}

export interface PlayerCard {
  userId: string;
  username: string;
  bot?: boolean;
  createdAt: string;
  isHere: boolean;
  playing?: string;
  ratings: Array<CardRating>;
  startingRating: number;
  startingDeviation: number;
}

export interface PlayerCards {
  players: Array<PlayerCard>;
}

export interface PlayerConfig {
  type: 1 | 2;
  level?: number;
  searchTime?: number;
  opponent?: string;
}

export interface PlayerFigures {
  name: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  reviewed: number;
  accuracy?: number;
  blunders: number;
  mistakes: number;
}

export interface PlayerGamesRequest {
  limit?: number;
  cursor?: string;
  username: string;
}

export interface PlayerInsights {
  name: string;
  games: number;
  reviewed: number;
  ratings: Array<RatingSeries>;
  accuracy: Array<InsightPoint>;
  byColor: Array<ResultGroup>;
  byOpening: Array<ResultGroup>;
  byPhase: Array<ErrorGroup>;
  byTheme: Array<ErrorGroup>;
  errors: number;
  errorsInTimeTrouble: number;
}

export interface PlayerLine {
  line: Array<string>;
  san: Array<string>;
  counts: ExplorerCounts;
  opening?: Opening;
  followed?: number;
  leftBy?: "them" | "you";
  yourMove?: string;
  gap?: Array<string>;
}

export interface PlayerOpenings {
  total: number;
  counts: ExplorerCounts;
  hasRepertoire: boolean;
  firstMoves: Array<PlayerLine>;
  gaps: Array<PlayerLine>;
  lines: Array<PlayerLine>;
  withheld?: boolean;
}

export interface PlayerProfile {
  userId: string;
  username: string;
  createdAt: string;
  isHere: boolean;
  ratings: Array<SpeedRating>;
  results: ResultCounts;
  opponents: Array<HeadToHead>;
  againstYou?: HeadToHead;
  bot?: boolean;
}

export interface PlayerRequest {
  username: string;
}

export interface PlayerTable {
  players: Array<PlayerFigures>;
  total: number;
}

export interface Players {
  white: Player;
  black: Player;
}

export interface Policy {
  registration: Registration;
  guests: boolean;
  chat: ChatMode;
  clubName?: string;
}

export interface Pong {
  t: "pong";
}

export interface PositionReached {
  t: "position";
  ply: number;
  fen: string;
  lastMove?: string;
  whiteMs?: number;
  blackMs?: number;
}

export interface PostponeRequest {
  tournamentId: string;
  boardId: number;
  day?: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface PracticePoint {
  gameId: string;
  at: string;
  rating: number;
}

export interface PracticeRating {
  rating: number;
  games: number;
  provisional: boolean;
  history: Array<PracticePoint>;
}

export interface Preparation {
  white: PlayerOpenings;
  black: PlayerOpenings;
  indexing?: number;
}

export interface PreparationRequest {
  player: string;
  among?: "all" | "reference";
}

export interface Preview {
  gameId: string;
  state: "aborted" | "black wins" | "draw" | "ongoing" | "pending" | "stalemate" | "stuck" | "white wins";
  fen: string;
  plyCount: number;
  lastMove?: string;
  players: Players;
  clock?: Clock;
  rated: boolean;
  paused?: boolean;
  inSimul?: boolean;
  termination?: "abandonment" | "agreement" | "checkmate" | "fifty_move_rule" | "insufficient_material" | "resignation" | "stalemate" | "threefold_repetition" | "timeout" | "timeout_vs_insufficient_material";
}

export interface PreviewListRequest {
  text?: string;
  file?: string;
  encoding?: "big5hkscs" | "cp1250" | "cp1251" | "cp1252" | "cp1253" | "cp1254" | "cp1255" | "cp1256" | "cp1257" | "cp1258" | "cp850" | "cp874" | "cp932" | "cp949" | "gb18030" | "koi8_r" | "utf_16" | "utf_16_be" | "utf_16_le" | "utf_8";
  columns?: Array<number>;
}

export interface PrizeBand {
  places: number;
  minAge?: number;
  maxAge?: number;
  ratingFrom?: number;
  ratingBelow?: number;
  sex?: "f" | "m";
}

export interface PrizeDoubt {
  name: string;
  lacksBirthYear: boolean;
  lacksRating: boolean;
  lacksSex: boolean;
  userId?: string;
}

export interface PrizeList {
  band: PrizeBand;
  winners: Array<PrizeWinner>;
  doubts?: Array<PrizeDoubt>;
}

export interface PrizeWinner {
  place: number;
  isShared: boolean;
  startNumber: number;
  name: string;
  points: number;
  userId?: string;
}

export interface Prizes {
  bands?: Array<PrizeBand>;
  isOneEach?: boolean;
}

export interface Profile {
  userId: string;
  username: string;
  email?: string;
  role: Role;
  createdAt: string;
  suspended?: boolean;
  bot?: boolean;
  hasPassword: boolean;
  language?: string;
  madeByClass?: boolean;
}

export interface ProjectedLesson {
  t: "projectedLesson";
  classId: string;
  version: number;
  mode: "explore" | "follow" | "handed" | "off" | "question";
  board?: BoardOnShow;
  question?: ClassQuestion;
  answered?: number;
  expected?: number;
  counts?: Array<AnswerCount>;
}

export interface ProposalRequest {
  tournamentId: string;
  byHand?: boolean;
}

export interface ProposedBoard {
  white: number;
  black?: number;
  onServer?: boolean;
}

export interface ProposedUpdate {
  name: string;
  update: MemberUpdate;
  formerRating?: number;
  otherName?: string;
}

export interface PupilInLesson {
  userId: string;
  name: string;
  isHere?: boolean;
  answer?: string;
}

export interface PupilNote {
  noteId: string;
  text: string;
  writtenAt: string;
}

export interface PupilNoteRequest {
  classId: string;
  noteId: string;
}

export interface PupilNotes {
  notes: Array<PupilNote>;
}

export interface PupilNotesRequest {
  classId: string;
  userId: string;
}

export interface PupilResults {
  userId: string;
  name: string;
  results: Array<TaskResult>;
}

export interface PupilsLesson {
  t: "pupilsLesson";
  classId: string;
  version: number;
  mode: "explore" | "follow" | "handed" | "off" | "question";
  board?: BoardOnShow;
  question?: ClassQuestion;
  answer?: NamedMove;
  hasBoard?: boolean;
}

export interface PupilsSheet {
  exercises: Array<Exercise>;
  name?: string;
}

export interface PupilsWork {
  name: string;
  tasks: Array<HomeworkTask>;
}

export interface PupilsWorkRequest {
  homeworkId: string;
  userId: string;
}

export interface PuzzleAnswerRequest {
  turnId: string;
  move: string;
  moves?: Array<string>;
}

export interface PuzzleHelpRequest {
  turnId: string;
  moves?: Array<string>;
}

export interface PuzzleImportDone {
  event: "done";
  importId: string;
  imported: number;
  duplicates: number;
  refused: number;
  problems: Array<PuzzleRowProblem>;
  stopped?: string;
  stoppedMessage?: Message;
}

export interface PuzzleImportIdRequest {
  importId: string;
}

export interface PuzzleImportProgress {
  event: "progress";
  importId: string;
  imported: number;
  duplicates: number;
  refused: number;
  progress: number;
}

export interface PuzzleImportRequest {
  name?: string;
}

export interface PuzzleImports {
  shipped: number;
  imported: number;
  sizeBytes: number;
  imports: Array<PastPuzzleImport>;
  maxUploadBytes: number;
  refusal?: Message;
  problem?: Message;
}

export interface PuzzleMarking {
  outcome: "failed" | "hinted" | "more" | "other" | "right" | "shown" | "wrong";
  words: string;
  message: Message;
  moves: Array<string>;
  promptMessage?: Message;
  fen?: string;
  san?: string;
  isClose?: boolean;
  answer?: TaskAnswer;
  reply?: string;
  refutation?: Array<string>;
  square?: string;
  arrow?: string;
  board?: FreeBoard;
  solver: PuzzleRating;
  result?: PuzzleResult;
  run?: PuzzleRun;
}

export interface PuzzleProgress {
  rating: number;
  isProvisional: boolean;
  attempted: number;
  solved: number;
  bestStreak: number;
  bestRace: number;
}

export interface PuzzleRating {
  rating: number;
  isProvisional: boolean;
}

export interface PuzzleResult {
  isSolved: boolean;
  ratingChange?: number;
  puzzleId: string;
  puzzleRating: number;
  themes: Array<string>;
  gameId?: string;
  ply?: number;
}

export interface PuzzleRowProblem {
  line: number;
  cause: string;
  message: Message;
  file?: string;
}

export interface PuzzleRun {
  runId: string;
  mode: "race" | "streak";
  score: number;
  misses: number;
  best: number;
  isBest: boolean;
  isOver: boolean;
  msLeft?: number;
  turn?: PuzzleTurn;
  missed: Array<PuzzleTurn>;
}

export interface PuzzleRunRequest {
  mode: "race" | "streak";
}

export interface PuzzleSheetRequest {
  rating: number;
  theme?: string;
  count?: number;
  insteadOf?: string;
}

export interface PuzzleTheme {
  theme: string;
  puzzles: number;
  attempted: number;
  solved: number;
}

export interface PuzzleThemes {
  puzzles: number;
  themes: Array<PuzzleTheme>;
  weak: Array<PuzzleTheme>;
}

export interface PuzzleTurn {
  fen: string;
  variant: "chess960" | "standard";
  prompt: string;
  promptMessage: Message;
  lastMove?: string;
  board?: FreeBoard;
  turnId: string;
  mode: "race" | "rated" | "streak";
  theme?: string;
  previousFen: string;
  moves: Array<string>;
  isRepeat?: boolean;
  playedAt?: string;
  solver: PuzzleRating;
  result?: PuzzleResult;
}

export interface PuzzleTurnRequest {
  turnId: string;
}

export interface QueryAmongRequest {
  q?: string;
  among?: "library" | "reference";
}

export interface QueryHelp {
  terms: Array<TermMeaning>;
}

export interface QueryRequest {
  q?: string;
}

export interface RatingListRead {
  source: "fide" | "national";
  rows: number;
  columns: Array<ListColumn>;
  proposals: Array<ProposedUpdate>;
  unchanged: number;
  unrated: Array<string>;
  missing: Array<string>;
  withoutId: number;
}

export interface RatingListRequest {
  name?: string;
}

export interface RatingPoint {
  at: string;
  rating: number;
}

export interface RatingSeries {
  name: string;
  points: Array<InsightPoint>;
}

export interface ReadLesson {
  lesson: Lesson;
  added: number;
  problems: Array<Message>;
}

export interface Received {
  hasLeft: boolean;
}

export interface ReceivedRequest {
  name?: string;
}

export interface ReferenceImport {
  importId: string;
  name?: string;
  startedAt: string;
  imported: number;
  refused: number;
  stopped?: Message;
  isRunning?: boolean;
  isBeingUndone?: boolean;
}

export interface ReferenceImportRequest {
  encoding?: "big5hkscs" | "cp1250" | "cp1251" | "cp1252" | "cp1253" | "cp1254" | "cp1255" | "cp1256" | "cp1257" | "cp1258" | "cp850" | "cp874" | "cp932" | "cp949" | "gb18030" | "koi8_r" | "utf_16" | "utf_16_be" | "utf_16_le" | "utf_8";
  name?: string;
}

export interface ReferenceStatus {
  games: number;
  sizeBytes: number;
  imports: Array<ReferenceImport>;
  maxUploadBytes: number;
  refusal?: Message;
  problem?: Message;
}

export interface ReferenceSummary {
  games: number;
}

export interface ReferenceUndoRequest {
  importId: string;
  wait?: boolean;
}

export interface Refused {
  t: "error";
  code: string;
  error: string;
  message: Message;
  details?: string;
  gameId?: string;
}

export interface RegisterFilled {
  added: number;
  updated: number;
  unchanged: number;
  unclear: Array<string>;
}

export interface RegisterRequest {
  username: string;
  password: string;
  email?: string;
  keepGames?: boolean;
  invitation?: string;
  language?: string;
}

export type Registration = "closed" | "invite" | "open";

export interface ReindexProgress {
  event: "progress";
  indexed: number;
  total: number;
}

export interface RematchRequest {
  gameId: string;
  action?: "decline" | "offer";
}

export interface RemoveMemberRequest {
  classId: string;
  userId: string;
  eraseAccount?: boolean;
}

export interface RemoveTournamentNoteRequest {
  tournamentId: string;
  noteId: number;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface RenameClassRequest {
  classId: string;
  name: string;
}

export interface RenameMemberRequest {
  classId: string;
  userId: string;
  realName: string;
}

export interface RenameRequest {
  username: string;
  newName: string;
}

export interface ReopenRequest {
  gameId: string;
}

export interface ReorderHomeworkRequest {
  homeworkId: string;
  taskIds: Array<string>;
}

export interface RepertoireChange {
  changeId: string;
  at: string;
  summary: string;
  summaryMessage: Message;
  undone: boolean;
  gameId?: string;
}

export interface RepertoireEditRequest {
  color: "b" | "w";
  line: string;
  edit: "add" | "choose" | "remove";
}

export interface RepertoireGap {
  line: Array<string>;
  san: Array<string>;
  games: number;
  share: number;
}

export interface RepertoireGaps {
  gaps: Array<RepertoireGap>;
  positions: number;
  isPartial?: boolean;
}

export interface RepertoireGapsRequest {
  color: "b" | "w";
  among?: "all" | "reference";
}

export interface RepertoireImport {
  games: number;
  added: number;
  notes: Array<string>;
  noteMessages: Array<Message>;
}

export interface RepertoireLog {
  changes: Array<RepertoireChange>;
  nextCursor?: string;
}

export interface RepertoireLogRequest {
  color: "b" | "w";
  limit?: number;
  cursor?: string;
}

export interface RepertoireMove {
  parent: number;
  uci: string;
  san: string;
  own: boolean;
  standing: "absent" | "known" | "main" | "refused" | "tried";
  plays: number;
  chosen?: boolean;
  flagged?: boolean;
  goesOn?: boolean;
  note?: MoveNote;
}

export interface RepertoireRequest {
  color: "b" | "w";
}

export interface RepertoireTree {
  moves: Array<RepertoireMove>;
  positions: number;
  opening?: string;
}

export interface RepertoireTreeRequest {
  color: "b" | "w";
  line?: string;
}

export interface RepertoireUndoRequest {
  changeId: string;
  undone?: boolean;
}

export interface ReplaceTaskRequest {
  fen: string;
  variant?: "chess960" | "standard";
  move?: string;
  note?: string;
  homeworkId: string;
  anyGoodMove?: boolean;
  taskId: string;
}

export interface ReportDetails {
  city?: string;
  federation?: string;
  chiefArbiter?: string;
  deputies?: Array<string>;
  timeControl?: string;
}

export interface ReportDetailsRequest {
  tournamentId: string;
  details: ReportDetails;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface ReportFault {
  kind: "arbiter_id" | "bot" | "chief_arbiter" | "city" | "details" | "federation" | "fide_id" | "long_name" | "name_order" | "no_games" | "no_ratings" | "on_screens" | "round_days" | "shared_id" | "time_control" | "unfinished";
  isRefused: boolean;
  players: Array<ReportPlayer>;
}

export interface ReportPlayer {
  entrantId: number;
  name: string;
  memberId?: string;
}

export interface ReprintRequest {
  classId: string;
  userIds: Array<string>;
}

export interface ResetPasswordRequest {
  token: string;
  password: string;
}

export interface ResultCounts {
  wins: number;
  draws: number;
  losses: number;
}

export interface ResultGroup {
  color: "b" | "w";
  wins: number;
  draws: number;
  losses: number;
  opening?: string;
}

export interface Resync {
  type: "resync";
}

export interface Retention {
  target: number;
  reviews: number;
  remembered: number;
}

export interface RevealAnswer {
  classId: string;
  questionId: string;
  right?: Array<string>;
}

export interface Review {
  gameId: string;
  status: "done" | "failed" | "queued" | "running";
  progress: number;
  moves: Array<ReviewedMove>;
  start?: Evaluation;
  accuracy?: Accuracy;
  opening?: Opening;
  engine?: string;
  nodes?: number;
  isDeep?: boolean;
  stale?: boolean;
  ahead?: number;
  canCancel?: boolean;
  problem?: string;
  problemMessage?: Message;
}

export interface ReviewRequest {
  gameId: string;
  effort?: "deep" | "standard";
  redo?: boolean;
}

export interface ReviewedMove {
  cp?: number;
  mate?: number;
  winChance: number;
  ply: number;
  color: "b" | "w";
  uci: string;
  san: string;
  best: string;
  bestSan: string;
  grade: Grade;
  loss: number;
  phase: "endgame" | "middlegame" | "opening";
  spentMs?: number;
  inTimeTrouble?: boolean;
  confirmed?: boolean;
  line?: Array<string>;
  reply?: Array<string>;
  theme?: Theme;
  comment?: string;
  commentMessage?: Message;
  praise?: Message;
}

export interface RewordTaskRequest {
  homeworkId: string;
  taskId: string;
  note: string;
}

export type Role = "admin" | "coach" | "guest" | "player";

export interface RosterEntry {
  name: string;
  description: string;
  adapts?: boolean;
  isAdded?: boolean;
  lacksChess960?: boolean;
}

export interface RoundDay {
  round: number;
  day: string;
}

export interface RoundDaysRequest {
  tournamentId: string;
  days: Array<RoundDay>;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface RoundProposal {
  round: number;
  name: string;
  boards: Array<ProposedBoard>;
  points: Array<number>;
  offline: Array<number>;
  busy: Array<number>;
  notKeptApart: Array<ProposedBoard>;
  version: number;
}

export interface RoundStage {
  number: number;
  isArena?: boolean;
  matches?: number;
  playOff?: number;
  isArmageddon?: boolean;
}

export interface SaveChapterRequest {
  lessonId: string;
  chapterId: string;
  fen: string;
  variant: "chess960" | "standard";
  nodes: Array<WrittenNode>;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface SaveGameRequest {
  gameId: string;
  pgn: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface SaveSheetRequest {
  sheetId: string;
  writing: SheetWriting;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface SavedBackup {
  path?: string;
}

export interface SayRequest {
  gameId: string;
  text?: string;
  phrase?: Phrase;
}

export interface SchoolEntered {
  name: string;
  players: Array<number>;
}

export interface SchoolRules {
  bestScores?: number;
  keepsApart?: boolean;
}

export interface SchoolRulesRequest {
  tournamentId: string;
  idempotencyKey?: string;
  ifMatch?: number;
  rules: SchoolRules;
  isAccelerated?: boolean;
  liftsForbidden?: boolean;
}

export type Scope = "board:play" | "bot:play" | "challenge:read" | "challenge:write" | "study:read" | "study:write" | "tournament:write";

export interface Scoresheet {
  sheetId: string;
  status: "discarded" | "finished" | "open";
  isReopened: boolean;
  initialFen: string;
  chess960: boolean;
  writing: SheetWriting;
  changedAt: string;
  misfit?: SheetMisfit;
  version: number;
}

export interface ScoresheetAttached {
  tournamentId: string;
  scoresheetId: string;
  isFinished: boolean;
  version: number;
}

export interface Scoring {
  win: number;
  draw: number;
  loss: number;
  bye: number;
}

export interface SeasonChange {
  seasonId: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface SeasonIndex {
  seasons: Array<SeasonSummary>;
}

export interface SeasonRequest {
  seasonId: string;
}

export interface SeasonRow {
  rank: number;
  name: string;
  points: number;
  scores: Record<string, number>;
  userId?: string;
  bot?: boolean;
}

export interface SeasonSettings {
  name: string;
  firstDay: string;
  lastDay: string;
  bestOf?: number;
  isClubWide?: boolean;
  countsPrivate?: boolean;
}

export interface SeasonSummary {
  seasonId: string;
  settings: SeasonSettings;
}

export interface SeasonTable {
  seasonId: string;
  settings: SeasonSettings;
  tournaments: Array<TournamentSummary>;
  rows: Array<SeasonRow>;
  canDirect: boolean;
  private: Array<TournamentSummary>;
  copies: Array<TournamentSummary>;
  version: number;
}

export interface SeekRequest {
  clock?: ClockConfig;
  rated?: boolean;
  variant?: "chess960" | "standard";
  color?: "b" | "random" | "w";
  minRating?: number;
  maxRating?: number;
}

export interface SelfService {
  absences?: boolean;
  halfByes?: number;
  reports?: boolean;
}

export interface SelfServiceRequest {
  tournamentId: string;
  selfService: SelfService;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface ServerInfo {
  version: string;
  registration: Registration;
  guests: boolean;
  guestDays: number;
  engine: boolean;
  opponents: Array<RosterEntry>;
  chat: ChatMode;
  chatPhrases: Array<string>;
  requestSeconds?: number;
  me?: Profile;
  signOnName?: string;
  viaProxy?: boolean;
  clubName?: string;
  logo?: string;
  icon?: string;
}

export interface ServerStatus {
  version: string;
  uptimeSeconds: number;
  database: string;
  databaseIsUp: boolean;
  databaseBytes?: number;
  diskIsLow: boolean;
  schemaVersion: number;
  writeQueue: number;
  readersInUse: number;
  lastBackup?: string;
  lastCopy?: Copy;
  copyIsOverdue: boolean;
  dataDatedUntil?: string;
  integrityProblems: number;
  failingWork: Array<FailingWork>;
  gamesInMemory: number;
  movesPlayed: number;
  engine?: string;
  enginesRunning: number;
  engineQueue: number;
}

export interface SetAliasesRequest {
  mine?: Array<string>;
  groups?: Array<Array<string>>;
}

export interface SetClassLanguageRequest {
  classId: string;
  language?: string;
}

export interface SetCoachesRequest {
  classId: string;
  usernames: Array<string>;
}

export interface SetEmailRequest {
  username: string;
  email?: string;
}

export interface SetLanguageRequest {
  language?: string;
}

export interface SetLogoRequest {
  logo: string;
  icon?: string;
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

export interface SetPolicyRequest {
  registration?: Registration;
  guests?: boolean;
  chat?: ChatMode;
  clubName?: string;
}

export interface SetPrizesRequest {
  tournamentId: string;
  prizes: Prizes;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface SetPupilLanguageRequest {
  classId: string;
  userId: string;
  language?: string;
}

export interface SetPupilPasswordRequest {
  classId: string;
  userId: string;
  password: string;
}

export interface SetRoleRequest {
  username: string;
  role: "admin" | "coach" | "player";
}

export interface SetSignOnRequest {
  username: string;
  via: "provider" | "proxy";
  subject: string;
}

export interface SetSuspendedRequest {
  username: string;
  suspended: boolean;
}

export interface ShareCollectionRequest {
  collectionId: string;
  club?: boolean;
  notes?: boolean;
  classIds?: Array<string>;
  usernames?: Array<string>;
}

export interface SharedClass {
  classId: string;
  name: string;
}

export interface SharedNotes {
  author: string;
  pgn: string;
}

export interface SheetList {
  sheets: Array<SheetSummary>;
}

export interface SheetMisfit {
  ply: number;
  cause: Message;
}

export interface SheetRequest {
  sheetId: string;
}

export interface SheetSummary {
  sheetId: string;
  version: number;
  isReopened: boolean;
  tags: SheetTags;
  plies: number;
  changedAt: string;
}

export interface SheetTags {
  white?: string;
  black?: string;
  whiteElo?: string;
  blackElo?: string;
  event?: string;
  site?: string;
  round?: string;
  date?: string;
  result?: "*" | "0-1" | "1-0" | "1/2-1/2";
}

export interface SheetWriting {
  tags: SheetTags;
  moves: Array<string>;
  ownSide?: "b" | "w";
}

export interface ShowBoard {
  classId: string;
  board: BoardToShow;
}

export interface ShownEndgame {
  endgameId: string;
  title: Message;
  method: Message;
  aim: "hold" | "mate" | "promote";
  within: number;
  task: ShownTask;
  isDone: boolean;
  lacksEngine: boolean;
}

export interface ShownLevel {
  stage: StageProgress;
  lesson: Message;
  task: ShownTask;
  par: number;
  threat?: string;
  nextId?: string;
}

export interface ShownMiniGame {
  state: MiniGameState;
  classId: string;
  startFen: string;
  white: string;
  black: string;
}

export interface ShownTask {
  fen: string;
  variant: "chess960" | "standard";
  prompt: string;
  promptMessage: Message;
  lastMove?: string;
  board?: FreeBoard;
}

export interface SideRequest {
  gameId: string;
  color?: "b" | "w";
}

export interface SignOnArrival {
  ticket: string;
  state: string;
  code: string;
  keepGames?: boolean;
  language?: string;
}

export interface SignOnDeletion {
  ticket: string;
  state: string;
  code: string;
  purge?: boolean;
}

export interface SignOnReturn {
  ticket: string;
  state: string;
  code: string;
}

export interface SignOnStart {
  afresh?: boolean;
}

export interface SignOnStatus {
  isLinked: boolean;
}

export interface SignOnTrip {
  url: string;
  ticket: string;
}

export interface SigningClub {
  name: string;
  fingerprint: string;
}

export interface Simul {
  classId: string;
  boards: Array<Preview>;
  waiting: Array<string>;
}

export interface SimulRequest {
  classId: string;
  userIds?: Array<string>;
  odds?: "knight" | "pawn" | "queen" | "queenAndRooks" | "rook";
}

export interface Someone {
  userId: string;
  name: string;
  isGuest: boolean;
  bot?: boolean;
}

export type Speed = "blitz" | "bullet" | "classical" | "correspondence" | "rapid";

export interface SpeedRating {
  speed: Speed;
  rating: number;
  provisional: boolean;
  games: number;
  history: Array<RatingPoint>;
}

export interface StageProgress {
  stageId: string;
  title: Message;
  levels: Array<LevelProgress>;
}

export interface StandingsRow {
  rank: number;
  startNumber: number;
  name: string;
  points: number;
  tieBreaks: Array<number>;
  rounds: Array<CrosstableCell>;
  ladderValue?: number;
  userId?: string;
  rating?: number;
  withdrawn?: boolean;
  bot?: boolean;
}

export interface StartRoundRequest {
  tournamentId: string;
  boards: Array<ConfirmedBoard>;
  despiteRules?: boolean;
  despiteOtherGames?: boolean;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface StartSheetRequest {
  writing?: SheetWriting;
  fen?: string;
  variant?: "chess960" | "standard";
  idempotencyKey?: string;
}

export interface StartTeaching {
  classId: string;
  board?: BoardToShow;
}

export interface TableReservation {
  table: number;
  tournamentId?: string;
}

export interface TakebackRequest {
  gameId: string;
  action: "accept" | "decline" | "offer";
}

export interface TaskAnswer {
  move: string;
  san: string;
  line: Array<string>;
}

export interface TaskAtHand {
  heading: Message;
  prompt: Message;
  fen: string;
  side: "b" | "w";
  lastMove?: string;
  targets: Array<string>;
  wrongMoves: Array<string>;
  isSolved: boolean;
  isGivenUp: boolean;
  solved: number;
  misses: number;
  quietSeconds: number;
  isStuck: boolean;
}

export interface TaskResult {
  standing: "open" | "shown" | "solved";
  misses: number;
  hinted: boolean;
  tried: Array<string>;
  wrongMoves?: Array<WrongMove>;
  isLate?: boolean;
}

export interface TeamMatch {
  home: number;
  away: number;
  homePlayers: Array<number>;
  awayPlayers: Array<number>;
  homePoints: number;
  awayPoints: number;
  isFinished: boolean;
}

export interface TeamRow {
  rank: number;
  name: string;
  points: number;
  players: Array<number>;
  matches?: MatchRecord;
}

export interface TermMeaning {
  term: string;
  meaning: string;
  message: Message;
}

export interface TermPupil {
  userId: string;
  username: string;
  realName: string;
  language?: string;
  lessonsAttended: number;
  lessons: number;
  stagesDone: Array<string>;
  stars: number;
  puzzleRating?: number;
  puzzlesSolved: number;
  puzzlesTried: number;
  homeworkSolved: number;
  homeworkTasks: number;
  wins: number;
  draws: number;
  losses: number;
  miniGames: number;
  mistake?: string;
  notes: number;
}

export interface TermRequest {
  classId: string;
  first?: string;
  last?: string;
}

export interface TermStage {
  stageId: string;
  title: Message;
}

export interface TestTokensRequest {
  tokens: Array<string>;
}

export type Theme = "allowedAttack" | "allowedDraw" | "allowedFork" | "allowedMate" | "allowedPin" | "allowedPromotion" | "allowedSkewer" | "hangingPiece" | "lostMaterial" | "missedAttack" | "missedCapture" | "missedDraw" | "missedFork" | "missedMate" | "missedMaterial" | "missedPin" | "missedPrinciple" | "missedPromotion" | "missedSkewer";

export interface ThingChanged {
  type: "changed";
  kind: "event" | "season" | "tournament";
  id: string;
  version: number;
  deleted?: boolean;
}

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

export interface TournamentBoard {
  boardId: number;
  white: number;
  black?: number;
  result?: "+/-" | "-/+" | "-/-" | "0-0" | "0-1" | "0-1/2" | "1-0" | "1/2-0" | "1/2-1/2";
  table?: number;
  gameId?: string;
  scoresheetId?: string;
  isPostponed?: boolean;
  postponedTo?: string;
  whiteReports?: "0-1" | "1-0" | "1/2-1/2";
  blackReports?: "0-1" | "1-0" | "1/2-1/2";
}

export interface TournamentBoardGame {
  pgn: string;
}

export interface TournamentBoardRequest {
  tournamentId: string;
  boardId: number;
}

export interface TournamentChange {
  tournamentId: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface TournamentClock {
  initial: number;
  increment: number;
}

export interface TournamentDetails {
  version: number;
  tournamentId: string;
  settings: TournamentSettings;
  phase: "between" | "closed" | "complete" | "entering" | "playing";
  roundCount: number;
  nextRoundName?: string;
  nextStage?: RoundStage;
  takesEntries: boolean;
  hasYourName?: boolean;
  hasPrizes?: boolean;
  attendanceTakenFor?: number;
  eventId?: string;
  entrants: Array<TournamentEntrant>;
  rounds: Array<TournamentRound>;
  bracket?: Array<BracketStage>;
  league?: LeagueDetails;
  notes: Array<TournamentNote>;
  roundDays: Record<string, string>;
  selfService: SelfService;
  now: string;
  directors?: Array<string>;
  realNames: Record<string, string>;
}

export interface TournamentDirectorsRequest {
  tournamentId: string;
  usernames: Array<string>;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface TournamentEntrant {
  entrantId: number;
  startNumber: number;
  name: string;
  points: number;
  byes: Record<string, "duty" | "full" | "half" | "zero">;
  school?: string;
  userId?: string;
  rating?: number;
  withdrawn?: boolean;
  mayComeBack?: boolean;
  announced?: Array<number>;
  bot?: boolean;
}

export interface TournamentEventChoice {
  tournamentId: string;
  eventId?: string;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface TournamentHistoryItem {
  version: number;
  at: string;
  text: string;
  message: Message;
  by?: string;
}

export interface TournamentHistoryPage {
  lines: Array<TournamentHistoryItem>;
  nextCursor?: string;
}

export interface TournamentHistoryRequest {
  tournamentId: string;
  limit?: number;
  cursor?: string;
}

export interface TournamentImported {
  tournamentId: string;
  notes: Array<string>;
  noteMessages: Array<Message>;
  version: number;
}

export interface TournamentLiveBoards {
  games: Array<Preview>;
}

export interface TournamentMovesPage {
  games: Array<BoardMoves>;
  nextAfter?: number;
}

export interface TournamentMovesRequest {
  tournamentId: string;
  limit?: number;
  after?: number;
}

export interface TournamentNote {
  noteId: number;
  text: string;
  breakUntil?: string;
}

export interface TournamentNoteRequest {
  tournamentId: string;
  text: string;
  breakMinutes?: number;
  idempotencyKey?: string;
  ifMatch?: number;
}

export interface TournamentPage {
  tournaments: Array<TournamentSummary>;
  nextCursor?: string;
}

export interface TournamentPrizes {
  year: number;
  isOneEach: boolean;
  lists: Array<PrizeList>;
  version: number;
}

export interface TournamentReport {
  details: ReportDetails;
  faults: Array<ReportFault>;
  version: number;
}

export interface TournamentRequest {
  tournamentId: string;
}

export interface TournamentRound {
  round: number;
  name: string;
  stage: RoundStage;
  boards: Array<TournamentBoard>;
  startedAt?: string;
  endsAt?: string;
  matches?: Array<TeamMatch>;
  isUnchanged?: boolean;
}

export interface TournamentSaved {
  tournamentId: string;
  version: number;
}

export interface TournamentSchools {
  rules: SchoolRules;
  schools: Array<SchoolEntered>;
  forbidden: Array<ForbiddenPlayers>;
  isAccelerated: boolean;
  isAcceleratedByFile: boolean;
  version: number;
}

export interface TournamentSettings {
  name: string;
  format?: "arena" | "double_round_robin" | "double_team_league" | "keizer" | "knockout" | "round_robin" | "swiss" | "team_league" | "team_match";
  day?: string;
  rounds?: number;
  onServer?: boolean;
  clock?: TournamentClock;
  rated?: boolean;
  noShowMinutes?: number;
  minutes?: number;
  tieBreaks?: Array<"AOB" | "ARO" | "BH" | "BH/C1" | "BH/M1" | "BPG" | "BWG" | "DE" | "KS" | "PS" | "SB" | "TPR" | "WIN" | "WON">;
  scoring?: Scoring;
  playOffGames?: number;
  playOffClock?: TournamentClock;
  isPublic?: boolean;
  isOpenToJoin?: boolean;
  ladder?: LadderRules;
  isClubRated?: boolean;
}

export interface TournamentSinceRequest {
  tournamentId: string;
  since?: number;
}

export interface TournamentStandings {
  name: string;
  roundsCounted: number;
  isProvisional: boolean;
  tieBreaks: Array<"AOB" | "ARO" | "BH" | "BH/C1" | "BH/M1" | "BPG" | "BWG" | "DE" | "KS" | "PS" | "SB" | "TPR" | "WIN" | "WON">;
  rows: Array<StandingsRow>;
  rules?: string;
  teams?: Array<TeamRow>;
  version: number;
}

export interface TournamentSummary {
  tournamentId: string;
  name: string;
  format: "arena" | "double_round_robin" | "double_team_league" | "keizer" | "knockout" | "round_robin" | "swiss" | "team_league" | "team_match";
  day: string;
  phase: "between" | "closed" | "complete" | "entering" | "playing";
  playerCount: number;
  isPublic: boolean;
  roundName?: string;
  stage?: RoundStage;
  canDirect?: boolean;
  isEntered?: boolean;
}

export interface TournamentsRequest {
  limit?: number;
  cursor?: string;
}

export interface TryRequest {
  gameId: string;
  ply: number;
  move: string;
}

export interface UndoRequest {
  gameId: string;
  count?: number;
  ply?: number;
}

export interface Unfollow {
  t: "unfollow";
  feed: "boards" | "lobby" | "me";
}

export type Unreachable = "forwarded" | "loopback" | "no_network";

export interface Unwatch {
  t: "unwatch";
  gameId: string;
}

export interface UpdateMembersRequest {
  updates: Array<MemberUpdate>;
}

export interface UserPage {
  users: Array<Profile>;
  classPlaces: Array<ClassPlace>;
  nextCursor?: string;
}

export interface UserRequest {
  username: string;
}

export interface Verdict {
  isGood: boolean;
  isBest: boolean;
  isClose?: boolean;
  loss: number;
  reply: Array<string>;
  comment?: string;
  commentMessage?: Message;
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

export interface WorkingToken {
  token: string;
  username: string;
  scopes: Array<Scope>;
}

export interface WorkingTokens {
  tokens: Array<WorkingToken>;
}

export interface Worksheet {
  title: Message;
  sheets: Array<PupilsSheet>;
  hasNotes?: boolean;
  hasOwnPuzzles?: boolean;
  puzzleIds?: string;
}

export interface WrittenNode {
  parent?: number;
  uci?: string;
  comment?: string;
  wording?: string;
  nags?: Array<number>;
  marks?: Array<BoardMark>;
}

export interface WrongMove {
  fen: string;
  move: string;
  san: string;
}

export type ClientMessage = Watch | Unwatch | PlayMove | Follow | Unfollow | Ping;
export type ServerMessage = MovePlayed | GameChanged | MeFeed | LobbyFeed | BoardsFeed | ChatSaid | MiniGameState | ChallengeEnded | PupilsLesson | ProjectedLesson | CoachsLesson | Pong | Refused;

export interface Operations {
  "auth.guest": { request: Nothing; response: Auth };
  "auth.register": { request: RegisterRequest; response: Auth };
  "auth.login": { request: LoginRequest; response: Auth };
  "auth.createAdmin": { request: CreateAdminRequest; response: Auth };
  "auth.resetPassword": { request: ResetPasswordRequest; response: Auth };
  "sso.begin": { request: SignOnStart; response: SignOnTrip };
  "sso.finish": { request: SignOnArrival; response: Auth };
  "sso.status": { request: Nothing; response: SignOnStatus };
  "sso.beginLink": { request: BindingRequest; response: SignOnTrip };
  "sso.finishLink": { request: SignOnReturn; response: null };
  "sso.unlink": { request: BindingRequest; response: null };
  "sso.beginDelete": { request: Nothing; response: SignOnTrip };
  "sso.finishDelete": { request: SignOnDeletion; response: null };
  "users.setSignOn": { request: SetSignOnRequest; response: null };
  "auth.me": { request: Nothing; response: Profile };
  "auth.setLanguage": { request: SetLanguageRequest; response: null };
  "auth.logout": { request: Nothing; response: Nothing };
  "auth.endOtherSessions": { request: EndOtherSessionsRequest; response: null };
  "auth.changePassword": { request: ChangePasswordRequest; response: null };
  "auth.deleteAccount": { request: DeleteAccountRequest; response: null };
  "auth.createToken": { request: CreateTokenRequest; response: NewToken };
  "auth.listTokens": { request: Nothing; response: TokenList };
  "auth.testTokens": { request: TestTokensRequest; response: WorkingTokens };
  "auth.revokeToken": { request: TokenRequest; response: null };
  "auth.downloadData": { request: Nothing; response: null };
  "auth.uploadData": { request: Nothing; response: ArchiveProgress | ArchiveTaken };
  "auth.guestGames": { request: Nothing; response: GuestGamesOnOffer };
  "auth.answerGuestGames": { request: GuestGamesAnswer; response: null };
  "users.add": { request: AddUserRequest; response: Profile };
  "users.list": { request: ListUsersRequest; response: UserPage };
  "users.setPassword": { request: SetPasswordRequest; response: Profile };
  "users.setRole": { request: SetRoleRequest; response: Profile };
  "users.setSuspended": { request: SetSuspendedRequest; response: Profile };
  "users.setEmail": { request: SetEmailRequest; response: Profile };
  "users.rename": { request: RenameRequest; response: Profile };
  "users.delete": { request: DeleteUserRequest; response: null };
  "users.resetLink": { request: UserRequest; response: OneUseLink };
  "users.invite": { request: Nothing; response: OneUseLink };
  "users.adminLink": { request: Nothing; response: AdminLink };
  "users.listDeleted": { request: Nothing; response: DeletedUsers };
  "users.purgeDeleted": { request: DeletedUserRequest; response: null };
  "games.create": { request: CreateGameRequest; response: Game };
  "games.get": { request: GetGameRequest; response: Game };
  "games.watch": { request: GameRequest; response: GameDescribed | PositionReached };
  "games.move": { request: MoveRequest; response: Game };
  "games.join": { request: SideRequest; response: Game };
  "games.resign": { request: SideRequest; response: Game };
  "games.draw": { request: DrawRequest; response: Game };
  "games.abort": { request: GameRequest; response: Game };
  "games.opponent": { request: GameRequest; response: OpponentState };
  "games.giveTime": { request: GiveTimeRequest; response: Game };
  "games.claim": { request: ClaimRequest; response: Game };
  "games.takeback": { request: TakebackRequest; response: Game };
  "games.undo": { request: UndoRequest; response: Game };
  "games.setPlayers": { request: SetPlayersRequest; response: Game };
  "games.rematch": { request: RematchRequest; response: Game };
  "games.unload": { request: GameRequest; response: null };
  "games.board": { request: GameRequest; response: BoardDiagram };
  "games.invitation": { request: GameRequest; response: Invitation };
  "games.history": { request: GameRequest; response: History };
  "games.pgn": { request: PgnRequest; response: Attachment };
  "games.mine": { request: MyGamesRequest; response: GamePage };
  "games.all": { request: GamePageRequest; response: GamePage };
  "players.practice": { request: Nothing; response: PracticeRating };
  "games.export": { request: ExportByIdRequest; response: ExportedGame };
  "players.export": { request: ExportByPlayerRequest; response: ExportedGame };
  "lobby.seek": { request: SeekRequest; response: Offer };
  "lobby.withdrawSeek": { request: OfferRequest; response: null };
  "lobby.acceptSeek": { request: OfferRequest; response: Paired };
  "lobby.challenge": { request: ChallengeRequest; response: Offer };
  "lobby.cancelChallenge": { request: CancelChallengeRequest; response: null };
  "lobby.acceptChallenge": { request: OfferRequest; response: Paired };
  "lobby.follow": { request: Nothing; response: OwnSituation | ChallengeMade | ChallengeEnded | GameBegan | GameEnded };
  "lobby.challenges": { request: Nothing; response: ChallengeList };
  "lobby.getChallenge": { request: OfferRequest; response: ChallengeState };
  "lobby.playing": { request: Nothing; response: GamesUnderWay };
  "players.profile": { request: PlayerRequest; response: PlayerProfile };
  "players.games": { request: PlayerGamesRequest; response: GamePage };
  "players.leaderboards": { request: Nothing; response: Leaderboards };
  "players.find": { request: FindPlayersRequest; response: PlayerCards };
  "players.bots": { request: Nothing; response: PlayerCards };
  "players.becomeBot": { request: Nothing; response: null };
  "games.follow": { request: GameRequest; response: GameDescribed | ChatSaid };
  "chat.say": { request: SayRequest; response: ChatMessage };
  "chat.read": { request: GameRequest; response: ChatLog };
  "chat.all": { request: AllChatRequest; response: ChatPage };
  "classes.list": { request: Nothing; response: ClassIndex };
  "classes.pupils": { request: Nothing; response: OwnPupils };
  "classes.create": { request: CreateClassRequest; response: ClassDetails };
  "classes.get": { request: ClassRequest; response: ClassDetails };
  "classes.rename": { request: RenameClassRequest; response: ClassDetails };
  "classes.setLanguage": { request: SetClassLanguageRequest; response: null };
  "classes.setPupilLanguage": { request: SetPupilLanguageRequest; response: null };
  "classes.setCoaches": { request: SetCoachesRequest; response: null };
  "classes.invite": { request: InviteRequest; response: ClassDetails };
  "classes.accept": { request: ClassRequest; response: ClassDetails };
  "classes.renameMember": { request: RenameMemberRequest; response: null };
  "classes.move": { request: MovePupilsRequest; response: null };
  "classes.removeMember": { request: RemoveMemberRequest; response: null };
  "classes.export": { request: ClassRequest; response: Attachment };
  "classes.previewList": { request: PreviewListRequest; response: ListPreview };
  "classes.addPupils": { request: AddPupilsRequest; response: Cards };
  "classes.reprintCards": { request: ReprintRequest; response: Cards };
  "classes.setPassword": { request: SetPupilPasswordRequest; response: null };
  "auth.card": { request: CardRequest; response: Auth };
  "classes.pair": { request: PairRequest; response: Pairings };
  "classes.boards": { request: ClassRequest; response: ClassBoards };
  "classes.pause": { request: ClassRequest; response: ClassBoards };
  "classes.resume": { request: ClassRequest; response: ClassBoards };
  "classes.abortGames": { request: ClassRequest; response: ClassBoards };
  "classes.delete": { request: DeleteClassRequest; response: null };
  "classes.startSimul": { request: SimulRequest; response: Pairings };
  "classes.simul": { request: GameRequest; response: Simul };
  "review.request": { request: ReviewRequest; response: Review };
  "review.get": { request: GameRequest; response: Review };
  "review.cancel": { request: GameRequest; response: null };
  "review.try": { request: TryRequest; response: Verdict };
  "analysis.evaluate": { request: AnalysisRequest; response: Analysis };
  "analysis.opening": { request: OpeningRequest; response: OpeningName };
  "games.hint": { request: GameRequest; response: Hint };
  "training.cards": { request: DrillCardsRequest; response: DrillCards };
  "training.queue": { request: DrillQueueRequest; response: DrillQueue };
  "training.progress": { request: Nothing; response: DrillProgress };
  "training.log": { request: DrillLogRequest; response: DrillLog };
  "training.makeCard": { request: MakeCardRequest; response: DrillCard };
  "training.answer": { request: DrillAnswerRequest; response: DrillMarking };
  "training.hint": { request: DrillHelpRequest; response: DrillMarking };
  "training.reveal": { request: DrillHelpRequest; response: DrillMarking };
  "training.suspend": { request: DrillCardRequest; response: DrillCard };
  "training.bury": { request: DrillCardRequest; response: DrillCard };
  "training.restore": { request: DrillCardRequest; response: DrillCard };
  "training.remove": { request: DrillCardRequest; response: null };
  "repertoire.tree": { request: RepertoireTreeRequest; response: RepertoireTree };
  "repertoire.edit": { request: RepertoireEditRequest; response: null };
  "repertoire.log": { request: RepertoireLogRequest; response: RepertoireLog };
  "repertoire.undo": { request: RepertoireUndoRequest; response: null };
  "repertoire.pgn": { request: RepertoireRequest; response: Attachment };
  "repertoire.import": { request: RepertoireRequest; response: RepertoireImport };
  "repertoire.gaps": { request: RepertoireGapsRequest; response: RepertoireGaps };
  "repertoire.coach": { request: CoachCheckRequest; response: CoachVerdict };
  "insights.get": { request: InsightsRequest; response: PlayerInsights };
  "insights.games": { request: InsightGamesRequest; response: InsightGames };
  "library.import": { request: ImportRequest; response: ImportProgress | ImportDone };
  "library.cancelImport": { request: ImportIdRequest; response: null };
  "library.usage": { request: Nothing; response: LibraryUsage };
  "library.pastImports": { request: Nothing; response: PastImportList };
  "library.importReport": { request: ImportIdRequest; response: ImportDone };
  "library.forgetImport": { request: ImportIdRequest; response: null };
  "library.search": { request: LibrarySearchRequest; response: LibraryPage };
  "library.terms": { request: AmongRequest; response: QueryHelp };
  "library.players": { request: QueryAmongRequest; response: PlayerTable };
  "library.names": { request: NamePrefixRequest; response: NameSuggestions };
  "library.explore": { request: ExplorerRequest; response: ExplorerPage };
  "library.prepare": { request: PreparationRequest; response: Preparation };
  "db.reindex": { request: Nothing; response: ReindexProgress };
  "library.game": { request: GameRequest; response: AnnotatedGame };
  "library.saveGame": { request: SaveGameRequest; response: AnnotatedGame };
  "library.addGame": { request: AddGameRequest; response: AnnotatedGame };
  "library.importGame": { request: ImportGameRequest; response: ImportedGame };
  "reference.copyGame": { request: GameRequest; response: ImportedGame };
  "library.export": { request: ExportRequest; response: null };
  "library.deleteGames": { request: GameSelection; response: GameCount };
  "library.reviewAll": { request: QueryRequest; response: BulkReview };
  "library.reviewProgress": { request: Nothing; response: BulkReview };
  "library.cancelReview": { request: Nothing; response: null };
  "library.aliases": { request: Nothing; response: NameAliases };
  "library.setAliases": { request: SetAliasesRequest; response: NameAliases };
  "collections.list": { request: Nothing; response: CollectionList };
  "collections.create": { request: NewCollectionRequest; response: CollectionDetails };
  "collections.get": { request: CollectionRequest; response: CollectionDetails };
  "collections.change": { request: ChangeCollectionRequest; response: CollectionDetails };
  "collections.delete": { request: CollectionRequest; response: null };
  "collections.share": { request: ShareCollectionRequest; response: CollectionDetails };
  "collections.addGames": { request: CollectionGamesRequest; response: GameCount };
  "collections.removeGames": { request: CollectionGamesRequest; response: GameCount };
  "collections.addPosition": { request: AddPositionRequest; response: CollectionDetails };
  "collections.removePosition": { request: CollectionPositionRequest; response: null };
  "collections.fileSummary": { request: CollectionRequest; response: OutgoingFile };
  "collections.export": { request: CollectionRequest; response: null };
  "collections.checkFile": { request: Nothing; response: IncomingFile };
  "collections.import": { request: CollectionFileRequest; response: ImportProgress | ImportDone };
  "collections.undoImport": { request: ImportIdRequest; response: GameCount };
  "reference.import": { request: ReferenceImportRequest; response: ImportProgress | ImportDone };
  "reference.status": { request: Nothing; response: ReferenceStatus };
  "reference.importReport": { request: ImportIdRequest; response: ImportDone };
  "reference.cancelImport": { request: ImportIdRequest; response: null };
  "reference.undoImport": { request: ReferenceUndoRequest; response: null };
  "reference.clear": { request: Nothing; response: null };
  "reference.summary": { request: Nothing; response: ReferenceSummary };
  "scoresheets.list": { request: Nothing; response: SheetList };
  "scoresheets.start": { request: StartSheetRequest; response: Scoresheet };
  "scoresheets.get": { request: SheetRequest; response: Scoresheet };
  "scoresheets.save": { request: SaveSheetRequest; response: Scoresheet };
  "scoresheets.finish": { request: FinishSheetRequest; response: Scoresheet };
  "scoresheets.discard": { request: ChangeSheetRequest; response: Scoresheet };
  "scoresheets.atStake": { request: ReopenRequest; response: GameNotes };
  "scoresheets.reopen": { request: ReopenRequest; response: Scoresheet };
  "course.progress": { request: Nothing; response: CourseProgress };
  "endgames.list": { request: Nothing; response: EndgameList };
  "endgames.answer": { request: EndgameMove; response: Marking };
  "endgames.hint": { request: EndgamePlace; response: Marking };
  "steps.level": { request: LevelRequest; response: ShownLevel };
  "steps.answer": { request: LevelAnswerRequest; response: LevelMarking };
  "steps.hint": { request: LevelHintRequest; response: Marking };
  "puzzles.progress": { request: Nothing; response: PuzzleProgress };
  "puzzles.themes": { request: Nothing; response: PuzzleThemes };
  "puzzles.next": { request: NextPuzzleRequest; response: PuzzleTurn };
  "puzzles.turn": { request: PuzzleTurnRequest; response: PuzzleTurn };
  "puzzles.answer": { request: PuzzleAnswerRequest; response: PuzzleMarking };
  "puzzles.hint": { request: PuzzleHelpRequest; response: PuzzleMarking };
  "puzzles.reveal": { request: PuzzleHelpRequest; response: PuzzleMarking };
  "puzzles.makeCard": { request: PuzzleTurnRequest; response: DrillCard };
  "puzzles.run": { request: PuzzleRunRequest; response: LatestPuzzleRun };
  "puzzles.startRun": { request: PuzzleRunRequest; response: PuzzleRun };
  "puzzles.endRun": { request: PuzzleRunRequest; response: PuzzleRun };
  "puzzles.export": { request: Nothing; response: null };
  "puzzles.import": { request: PuzzleImportRequest; response: PuzzleImportProgress | PuzzleImportDone };
  "puzzles.imports": { request: Nothing; response: PuzzleImports };
  "puzzles.removeImport": { request: PuzzleImportIdRequest; response: null };
  "puzzles.removeImports": { request: Nothing; response: null };
  "lessons.list": { request: Nothing; response: LessonList };
  "lessons.get": { request: LessonRequest; response: Lesson };
  "lessons.create": { request: NewLessonRequest; response: Lesson };
  "lessons.copy": { request: CopyLessonRequest; response: Lesson };
  "lessons.change": { request: ChangeLessonRequest; response: Lesson };
  "lessons.delete": { request: LessonRequest; response: null };
  "lessons.reorder": { request: OrderChaptersRequest; response: Lesson };
  "lessons.fromPgn": { request: LessonFromPgnRequest; response: ReadLesson };
  "lessons.fromCollection": { request: LessonFromCollectionRequest; response: ReadLesson };
  "lessons.addChapter": { request: NewChapterRequest; response: Lesson };
  "lessons.copyChapter": { request: CopyChapterRequest; response: Lesson };
  "lessons.changeChapter": { request: ChangeChapterRequest; response: Lesson };
  "lessons.saveChapter": { request: SaveChapterRequest; response: Chapter };
  "lessons.removeChapter": { request: ChapterRequest; response: Lesson };
  "homework.list": { request: Nothing; response: HomeworkIndex };
  "homework.get": { request: HomeworkRequest; response: HomeworkDetails };
  "homework.pupil": { request: PupilsWorkRequest; response: PupilsWork };
  "homework.create": { request: CreateHomeworkRequest; response: HomeworkDetails };
  "homework.copy": { request: CopyHomeworkRequest; response: HomeworkDetails };
  "homework.edit": { request: EditHomeworkRequest; response: null };
  "homework.setDraft": { request: HomeworkDraftRequest; response: null };
  "homework.delete": { request: HomeworkRequest; response: null };
  "homework.reorder": { request: ReorderHomeworkRequest; response: null };
  "homework.rewordTask": { request: RewordTaskRequest; response: null };
  "homework.removeTask": { request: HomeworkTaskRequest; response: null };
  "homework.removeSet": { request: HomeworkSetRequest; response: null };
  "homework.addTask": { request: AddTaskRequest; response: HomeworkDetails };
  "homework.replaceTask": { request: ReplaceTaskRequest; response: HomeworkDetails };
  "homework.addPgn": { request: HomeworkRequest; response: HomeworkDetails };
  "homework.addLesson": { request: AddLessonRequest; response: HomeworkDetails };
  "homework.addPuzzles": { request: AddPuzzlesRequest; response: HomeworkDetails };
  "homework.addStages": { request: AddStagesRequest; response: HomeworkDetails };
  "homework.addEndgames": { request: AddEndgamesRequest; response: HomeworkDetails };
  "homework.answer": { request: HomeworkAnswerRequest; response: HomeworkMarking };
  "homework.hint": { request: HomeworkHelpRequest; response: HomeworkMarking };
  "homework.reveal": { request: HomeworkHelpRequest; response: HomeworkMarking };
  "minigames.kinds": { request: Nothing; response: MiniGameKinds };
  "minigames.pair": { request: PairMiniGamesRequest; response: MiniGamePairings };
  "minigames.boards": { request: MiniGamesRequest; response: MiniGameBoards };
  "minigames.get": { request: MiniGameRequest; response: ShownMiniGame };
  "minigames.move": { request: MiniGameMoveRequest; response: MiniGameState };
  "minigames.resign": { request: MiniGameRequest; response: MiniGameState };
  "teaching.get": { request: LiveLessonRequest; response: CoachsLesson };
  "teaching.projector": { request: LiveLessonRequest; response: ProjectedLesson };
  "teaching.questions": { request: PastQuestionsRequest; response: PastQuestions };
  "teaching.attend": { request: LiveLessonRequest; response: PupilsLesson };
  "teaching.start": { request: StartTeaching; response: CoachsLesson };
  "teaching.end": { request: LiveLessonRequest; response: CoachsLesson };
  "teaching.show": { request: ShowBoard; response: CoachsLesson };
  "teaching.ask": { request: AskClass; response: CoachsLesson };
  "teaching.reveal": { request: RevealAnswer; response: CoachsLesson };
  "teaching.hand": { request: HandBoard; response: CoachsLesson };
  "teaching.explore": { request: LiveLessonRequest; response: CoachsLesson };
  "teaching.callBack": { request: LiveLessonRequest; response: CoachsLesson };
  "teaching.answer": { request: AnswerQuestion; response: PupilsLesson };
  "teaching.move": { request: MoveForClass; response: PupilsLesson };
  "room.glance": { request: ClassRequest; response: Glance };
  "members.list": { request: MembersRequest; response: ClubMemberPage };
  "members.add": { request: AddClubMemberRequest; response: ClubMember };
  "members.edit": { request: EditClubMemberRequest; response: ClubMember };
  "members.link": { request: LinkClubMemberRequest; response: ClubMember };
  "members.merge": { request: MergeClubMembersRequest; response: ClubMember };
  "members.delete": { request: ClubMemberChange; response: null };
  "members.readList": { request: MemberListRequest; response: MemberList };
  "members.fill": { request: FillRegisterRequest; response: RegisterFilled };
  "members.readRatings": { request: RatingListRequest; response: RatingListRead };
  "members.refresh": { request: UpdateMembersRequest; response: MembersUpdated };
  "tournaments.list": { request: TournamentsRequest; response: TournamentPage };
  "tournaments.create": { request: CreateTournamentRequest; response: TournamentSaved };
  "tournaments.get": { request: TournamentSinceRequest; response: TournamentDetails };
  "tournaments.ofGame": { request: GameRequest; response: TournamentSummary };
  "tournaments.standings": { request: TournamentRequest; response: TournamentStandings };
  "tournaments.history": { request: TournamentHistoryRequest; response: TournamentHistoryPage };
  "tournaments.configure": { request: ConfigureTournamentRequest; response: TournamentSaved };
  "tournaments.setDirectors": { request: TournamentDirectorsRequest; response: TournamentSaved };
  "tournaments.setEvent": { request: TournamentEventChoice; response: TournamentSaved };
  "tournaments.addNote": { request: TournamentNoteRequest; response: TournamentSaved };
  "tournaments.removeNote": { request: RemoveTournamentNoteRequest; response: TournamentSaved };
  "tournaments.close": { request: TournamentChange; response: TournamentSaved };
  "tournaments.reopen": { request: TournamentChange; response: TournamentSaved };
  "tournaments.delete": { request: TournamentChange; response: null };
  "tournaments.readList": { request: EntrantListRequest; response: EntrantList };
  "tournaments.enter": { request: EnterPlayersRequest; response: TournamentSaved };
  "tournaments.members": { request: TournamentRequest; response: EnteredMembers };
  "tournaments.editEntrant": { request: EditEntrantRequest; response: TournamentSaved };
  "tournaments.removeEntrant": { request: EntrantChange; response: TournamentSaved };
  "tournaments.withdraw": { request: EntrantChange; response: TournamentSaved };
  "tournaments.bringBack": { request: EntrantChange; response: TournamentSaved };
  "tournaments.setBye": { request: EntrantByeRequest; response: TournamentSaved };
  "tournaments.join": { request: TournamentRequest; response: TournamentSaved };
  "tournaments.leave": { request: TournamentRequest; response: TournamentSaved };
  "tournaments.proposal": { request: ProposalRequest; response: RoundProposal };
  "tournaments.startRound": { request: StartRoundRequest; response: TournamentSaved };
  "tournaments.unpair": { request: TournamentChange; response: TournamentSaved };
  "tournaments.stopPairing": { request: TournamentChange; response: TournamentSaved };
  "tournaments.setResult": { request: BoardResultRequest; response: TournamentSaved };
  "tournaments.moveBoard": { request: BoardTableRequest; response: TournamentSaved };
  "tournaments.liveBoards": { request: TournamentRequest; response: TournamentLiveBoards };
  "tournaments.setTeams": { request: LeagueTeamsRequest; response: TournamentSaved };
  "tournaments.lineUp": { request: LineUpsRequest; response: TournamentSaved };
  "tournaments.importTrf": { request: Nothing; response: TournamentImported };
  "tournaments.trf": { request: TournamentRequest; response: Attachment };
  "tournaments.csv": { request: TournamentRequest; response: Attachment };
  "tournaments.pgn": { request: TournamentRequest; response: null };
  "tournaments.scoresheet": { request: TournamentBoardRequest; response: TournamentBoardGame };
  "tournaments.attachScoresheet": { request: BoardScoresheetRequest; response: ScoresheetAttached };
  "tournaments.setRoundDays": { request: RoundDaysRequest; response: TournamentSaved };
  "tournaments.calendar": { request: TournamentRequest; response: Attachment };
  "tournaments.postpone": { request: PostponeRequest; response: TournamentSaved };
  "tournaments.playNow": { request: BoardChange; response: TournamentSaved };
  "tournaments.setSelfService": { request: SelfServiceRequest; response: TournamentSaved };
  "tournaments.announceAbsence": { request: OwnAbsenceRequest; response: TournamentSaved };
  "tournaments.reportResult": { request: OwnResultRequest; response: TournamentSaved };
  "tournaments.takeAttendance": { request: LadderAttendanceRequest; response: TournamentSaved };
  "tournaments.seatLatecomer": { request: LatecomerRequest; response: TournamentSaved };
  "tournaments.takeBackBoard": { request: BoardChange; response: TournamentSaved };
  "tournaments.prizes": { request: TournamentRequest; response: TournamentPrizes };
  "tournaments.setPrizes": { request: SetPrizesRequest; response: TournamentSaved };
  "tournamentEvents.list": { request: Nothing; response: EventIndex };
  "tournamentEvents.create": { request: CreateEventRequest; response: EventDetails };
  "tournamentEvents.get": { request: EventRequest; response: EventDetails };
  "tournamentEvents.configure": { request: ConfigureEventRequest; response: EventDetails };
  "tournamentEvents.delete": { request: EventChange; response: null };
  "tournaments.schools": { request: TournamentRequest; response: TournamentSchools };
  "tournaments.setSchoolRules": { request: SchoolRulesRequest; response: TournamentSaved };
  "tournaments.setSchool": { request: EntrantSchoolRequest; response: TournamentSaved };
  "tournaments.report": { request: TournamentRequest; response: TournamentReport };
  "tournaments.setReport": { request: ReportDetailsRequest; response: TournamentSaved };
  "seasons.list": { request: Nothing; response: SeasonIndex };
  "seasons.create": { request: CreateSeasonRequest; response: SeasonTable };
  "seasons.get": { request: SeasonRequest; response: SeasonTable };
  "seasons.configure": { request: ConfigureSeasonRequest; response: SeasonTable };
  "seasons.delete": { request: SeasonChange; response: null };
  "clubRatings.leaderboard": { request: Nothing; response: ClubLeaderboard };
  "clubRatings.history": { request: ClubRatingRequest; response: ClubHistory };
  "clubRatings.changeSeed": { request: ClubSeedRequest; response: null };
  "clubRatings.ofTournament": { request: TournamentRequest; response: ClubRatingChanges };
  "events.follow": { request: Nothing; response: Resync | ThingChanged };
  "tournaments.moves": { request: TournamentMovesRequest; response: TournamentMovesPage };
  "term.get": { request: TermRequest; response: ClassTerm };
  "term.export": { request: TermRequest; response: Attachment };
  "term.addDay": { request: ClassDayRequest; response: null };
  "term.removeDay": { request: ClassDayRequest; response: null };
  "term.correct": { request: CorrectAttendanceRequest; response: null };
  "term.notes": { request: PupilNotesRequest; response: PupilNotes };
  "term.addNote": { request: AddPupilNoteRequest; response: null };
  "term.editNote": { request: EditPupilNoteRequest; response: null };
  "term.deleteNote": { request: PupilNoteRequest; response: null };
  "worksheets.ofHomework": { request: HomeworkSheetRequest; response: Worksheet };
  "worksheets.ofLesson": { request: LessonSheetRequest; response: Worksheet };
  "worksheets.ofPuzzles": { request: PuzzleSheetRequest; response: Worksheet };
  "server.info": { request: Nothing; response: ServerInfo };
  "server.address": { request: AddressRequest; response: Invitation };
  "policy.set": { request: SetPolicyRequest; response: Policy };
  "logo.set": { request: SetLogoRequest; response: null };
  "logo.remove": { request: Nothing; response: null };
  "backup.download": { request: Nothing; response: null };
  "backup.save": { request: Nothing; response: SavedBackup };
  "db.vacuum": { request: Nothing; response: Compacted };
  "backup.list": { request: Nothing; response: BackupList };
  "backup.get": { request: KeptBackupRequest; response: null };
  "backup.received": { request: ReceivedRequest; response: Received };
  "backup.copied": { request: Nothing; response: null };
  "db.verify": { request: VerifyRequest; response: Verified };
  "games.erase": { request: GameRequest; response: null };
  "server.status": { request: Nothing; response: ServerStatus };
  "server.engine": { request: Nothing; response: EngineSpeed };
}

export const DEFAULT_REQUEST_SECONDS = 30;

export const routes = {
  "auth.guest": { method: "POST", path: "/api/auth/guest", extraSeconds: 0 },
  "auth.register": { method: "POST", path: "/api/auth/register", extraSeconds: 0 },
  "auth.login": { method: "POST", path: "/api/auth/login", extraSeconds: 0 },
  "auth.createAdmin": { method: "POST", path: "/api/auth/admin", extraSeconds: 0 },
  "auth.resetPassword": { method: "POST", path: "/api/auth/reset", extraSeconds: 0 },
  "sso.begin": { method: "POST", path: "/api/auth/sso", extraSeconds: 0 },
  "sso.finish": { method: "POST", path: "/api/auth/sso/session", extraSeconds: 0 },
  "sso.status": { method: "GET", path: "/api/auth/sso/link", extraSeconds: 0 },
  "sso.beginLink": { method: "POST", path: "/api/auth/sso/link", extraSeconds: 0 },
  "sso.finishLink": { method: "PUT", path: "/api/auth/sso/link", extraSeconds: 0 },
  "sso.unlink": { method: "DELETE", path: "/api/auth/sso/link", extraSeconds: 0 },
  "sso.beginDelete": { method: "POST", path: "/api/auth/sso/deletion", extraSeconds: 0 },
  "sso.finishDelete": { method: "PUT", path: "/api/auth/sso/deletion", extraSeconds: 600 },
  "users.setSignOn": { method: "PUT", path: "/api/admin/users/{username}/sso", extraSeconds: 0 },
  "auth.me": { method: "GET", path: "/api/auth/me", extraSeconds: 0 },
  "auth.setLanguage": { method: "PUT", path: "/api/auth/me/language", extraSeconds: 0 },
  "auth.logout": { method: "POST", path: "/api/auth/logout", extraSeconds: 0 },
  "auth.endOtherSessions": { method: "DELETE", path: "/api/auth/sessions", extraSeconds: 0 },
  "auth.changePassword": { method: "POST", path: "/api/auth/password", extraSeconds: 0 },
  "auth.deleteAccount": { method: "DELETE", path: "/api/auth/me", extraSeconds: 600 },
  "auth.createToken": { method: "POST", path: "/api/auth/tokens", extraSeconds: 0 },
  "auth.listTokens": { method: "GET", path: "/api/auth/tokens", extraSeconds: 0 },
  "auth.testTokens": { method: "POST", path: "/api/auth/token-test", extraSeconds: 0 },
  "auth.revokeToken": { method: "DELETE", path: "/api/auth/tokens/{tokenId}", extraSeconds: 0 },
  "auth.downloadData": { method: "GET", path: "/api/auth/me/data", extraSeconds: 0 },
  "auth.uploadData": { method: "POST", path: "/api/auth/me/data", extraSeconds: Infinity },
  "auth.guestGames": { method: "GET", path: "/api/auth/guest-games", extraSeconds: 0 },
  "auth.answerGuestGames": { method: "POST", path: "/api/auth/guest-games", extraSeconds: 600 },
  "users.add": { method: "POST", path: "/api/admin/users", extraSeconds: 0 },
  "users.list": { method: "GET", path: "/api/admin/users", extraSeconds: 0 },
  "users.setPassword": { method: "PUT", path: "/api/admin/users/{username}/password", extraSeconds: 0 },
  "users.setRole": { method: "PUT", path: "/api/admin/users/{username}/role", extraSeconds: 0 },
  "users.setSuspended": { method: "PUT", path: "/api/admin/users/{username}/suspension", extraSeconds: 0 },
  "users.setEmail": { method: "PUT", path: "/api/admin/users/{username}/email", extraSeconds: 0 },
  "users.rename": { method: "PUT", path: "/api/admin/users/{username}/name", extraSeconds: 0 },
  "users.delete": { method: "DELETE", path: "/api/admin/users/{username}", extraSeconds: 600 },
  "users.resetLink": { method: "POST", path: "/api/admin/users/{username}/reset-link", extraSeconds: 0 },
  "users.invite": { method: "POST", path: "/api/admin/invitations", extraSeconds: 0 },
  "users.adminLink": { method: "POST", path: "/api/admin/first-admin-link", extraSeconds: 0 },
  "users.listDeleted": { method: "GET", path: "/api/admin/deleted-users", extraSeconds: 0 },
  "users.purgeDeleted": { method: "DELETE", path: "/api/admin/deleted-users/{userId}", extraSeconds: 600 },
  "games.create": { method: "POST", path: "/api/games", extraSeconds: 0 },
  "games.get": { method: "GET", path: "/api/games/{gameId}", extraSeconds: 30 },
  "games.watch": { method: "GET", path: "/api/games/{gameId}/positions", extraSeconds: 0 },
  "games.move": { method: "POST", path: "/api/games/{gameId}/moves", extraSeconds: 0 },
  "games.join": { method: "POST", path: "/api/games/{gameId}/join", extraSeconds: 0 },
  "games.resign": { method: "POST", path: "/api/games/{gameId}/resign", extraSeconds: 0 },
  "games.draw": { method: "POST", path: "/api/games/{gameId}/draw", extraSeconds: 0 },
  "games.abort": { method: "POST", path: "/api/games/{gameId}/abort", extraSeconds: 0 },
  "games.opponent": { method: "GET", path: "/api/games/{gameId}/opponent", extraSeconds: 0 },
  "games.giveTime": { method: "POST", path: "/api/games/{gameId}/give-time", extraSeconds: 0 },
  "games.claim": { method: "POST", path: "/api/games/{gameId}/claim", extraSeconds: 0 },
  "games.takeback": { method: "POST", path: "/api/games/{gameId}/takeback", extraSeconds: 0 },
  "games.undo": { method: "POST", path: "/api/games/{gameId}/undo", extraSeconds: 0 },
  "games.setPlayers": { method: "PUT", path: "/api/games/{gameId}/players", extraSeconds: 0 },
  "games.rematch": { method: "POST", path: "/api/games/{gameId}/rematch", extraSeconds: 0 },
  "games.unload": { method: "DELETE", path: "/api/games/{gameId}", extraSeconds: 0 },
  "games.board": { method: "GET", path: "/api/games/{gameId}/board", extraSeconds: 0 },
  "games.invitation": { method: "GET", path: "/api/games/{gameId}/invitation", extraSeconds: 0 },
  "games.history": { method: "GET", path: "/api/games/{gameId}/history", extraSeconds: 0 },
  "games.pgn": { method: "GET", path: "/api/games/{gameId}/pgn", extraSeconds: 0 },
  "games.mine": { method: "GET", path: "/api/users/me/games", extraSeconds: 0 },
  "games.all": { method: "GET", path: "/api/admin/games", extraSeconds: 0 },
  "players.practice": { method: "GET", path: "/api/users/me/practice", extraSeconds: 0 },
  "games.export": { method: "POST", path: "/api/games/export", extraSeconds: 0 },
  "players.export": { method: "GET", path: "/api/players/{username}/export", extraSeconds: 0 },
  "lobby.seek": { method: "POST", path: "/api/seeks", extraSeconds: 0 },
  "lobby.withdrawSeek": { method: "DELETE", path: "/api/seeks/{offerId}", extraSeconds: 0 },
  "lobby.acceptSeek": { method: "POST", path: "/api/seeks/{offerId}/accept", extraSeconds: 0 },
  "lobby.challenge": { method: "POST", path: "/api/challenges", extraSeconds: 0 },
  "lobby.cancelChallenge": { method: "DELETE", path: "/api/challenges/{offerId}", extraSeconds: 0 },
  "lobby.acceptChallenge": { method: "POST", path: "/api/challenges/{offerId}/accept", extraSeconds: 0 },
  "lobby.follow": { method: "GET", path: "/api/users/me/events", extraSeconds: 0 },
  "lobby.challenges": { method: "GET", path: "/api/challenges", extraSeconds: 0 },
  "lobby.getChallenge": { method: "GET", path: "/api/challenges/{offerId}", extraSeconds: 0 },
  "lobby.playing": { method: "GET", path: "/api/users/me/playing", extraSeconds: 0 },
  "players.profile": { method: "GET", path: "/api/players/{username}", extraSeconds: 0 },
  "players.games": { method: "GET", path: "/api/players/{username}/games", extraSeconds: 0 },
  "players.leaderboards": { method: "GET", path: "/api/leaderboards", extraSeconds: 0 },
  "players.find": { method: "GET", path: "/api/players", extraSeconds: 0 },
  "players.bots": { method: "GET", path: "/api/bots", extraSeconds: 0 },
  "players.becomeBot": { method: "POST", path: "/api/users/me/bot", extraSeconds: 0 },
  "games.follow": { method: "GET", path: "/api/games/{gameId}/events", extraSeconds: 0 },
  "chat.say": { method: "POST", path: "/api/games/{gameId}/chat", extraSeconds: 0 },
  "chat.read": { method: "GET", path: "/api/games/{gameId}/chat", extraSeconds: 0 },
  "chat.all": { method: "GET", path: "/api/admin/chat", extraSeconds: 0 },
  "classes.list": { method: "GET", path: "/api/classes", extraSeconds: 0 },
  "classes.pupils": { method: "GET", path: "/api/pupils", extraSeconds: 0 },
  "classes.create": { method: "POST", path: "/api/classes", extraSeconds: 0 },
  "classes.get": { method: "GET", path: "/api/classes/{classId}", extraSeconds: 0 },
  "classes.rename": { method: "PUT", path: "/api/classes/{classId}/name", extraSeconds: 0 },
  "classes.setLanguage": { method: "PUT", path: "/api/classes/{classId}/language", extraSeconds: 0 },
  "classes.setPupilLanguage": { method: "PUT", path: "/api/classes/{classId}/members/{userId}/language", extraSeconds: 0 },
  "classes.setCoaches": { method: "PUT", path: "/api/classes/{classId}/coaches", extraSeconds: 0 },
  "classes.invite": { method: "POST", path: "/api/classes/{classId}/members", extraSeconds: 0 },
  "classes.accept": { method: "POST", path: "/api/classes/{classId}/accept", extraSeconds: 0 },
  "classes.renameMember": { method: "PUT", path: "/api/classes/{classId}/members/{userId}/name", extraSeconds: 0 },
  "classes.move": { method: "POST", path: "/api/classes/{classId}/move", extraSeconds: 0 },
  "classes.removeMember": { method: "DELETE", path: "/api/classes/{classId}/members/{userId}", extraSeconds: 0 },
  "classes.export": { method: "GET", path: "/api/classes/{classId}/export", extraSeconds: 0 },
  "classes.previewList": { method: "POST", path: "/api/class-lists", extraSeconds: 0 },
  "classes.addPupils": { method: "POST", path: "/api/classes/{classId}/pupils", extraSeconds: 0 },
  "classes.reprintCards": { method: "POST", path: "/api/classes/{classId}/cards", extraSeconds: 0 },
  "classes.setPassword": { method: "PUT", path: "/api/classes/{classId}/members/{userId}/password", extraSeconds: 0 },
  "auth.card": { method: "POST", path: "/api/auth/card", extraSeconds: 0 },
  "classes.pair": { method: "POST", path: "/api/classes/{classId}/pairings", extraSeconds: 0 },
  "classes.boards": { method: "GET", path: "/api/classes/{classId}/boards", extraSeconds: 0 },
  "classes.pause": { method: "POST", path: "/api/classes/{classId}/pause", extraSeconds: 0 },
  "classes.resume": { method: "POST", path: "/api/classes/{classId}/resume", extraSeconds: 0 },
  "classes.abortGames": { method: "POST", path: "/api/classes/{classId}/abort", extraSeconds: 0 },
  "classes.delete": { method: "DELETE", path: "/api/classes/{classId}", extraSeconds: 0 },
  "classes.startSimul": { method: "POST", path: "/api/classes/{classId}/simul", extraSeconds: 0 },
  "classes.simul": { method: "GET", path: "/api/games/{gameId}/simul", extraSeconds: 0 },
  "review.request": { method: "POST", path: "/api/games/{gameId}/review", extraSeconds: 0 },
  "review.get": { method: "GET", path: "/api/games/{gameId}/review", extraSeconds: 0 },
  "review.cancel": { method: "DELETE", path: "/api/games/{gameId}/review", extraSeconds: 0 },
  "review.try": { method: "POST", path: "/api/games/{gameId}/review/tries", extraSeconds: 0 },
  "analysis.evaluate": { method: "GET", path: "/api/analysis", extraSeconds: 0 },
  "analysis.opening": { method: "GET", path: "/api/opening", extraSeconds: 0 },
  "games.hint": { method: "POST", path: "/api/games/{gameId}/hint", extraSeconds: 0 },
  "training.cards": { method: "GET", path: "/api/training/cards", extraSeconds: 0 },
  "training.queue": { method: "GET", path: "/api/training/queue", extraSeconds: 0 },
  "training.progress": { method: "GET", path: "/api/training/progress", extraSeconds: 0 },
  "training.log": { method: "GET", path: "/api/training/log", extraSeconds: 0 },
  "training.makeCard": { method: "POST", path: "/api/training/cards", extraSeconds: 0 },
  "training.answer": { method: "POST", path: "/api/training/cards/{cardId}/answer", extraSeconds: 0 },
  "training.hint": { method: "POST", path: "/api/training/cards/{cardId}/hint", extraSeconds: 0 },
  "training.reveal": { method: "POST", path: "/api/training/cards/{cardId}/reveal", extraSeconds: 0 },
  "training.suspend": { method: "POST", path: "/api/training/cards/{cardId}/suspend", extraSeconds: 0 },
  "training.bury": { method: "POST", path: "/api/training/cards/{cardId}/bury", extraSeconds: 0 },
  "training.restore": { method: "POST", path: "/api/training/cards/{cardId}/restore", extraSeconds: 0 },
  "training.remove": { method: "DELETE", path: "/api/training/cards/{cardId}", extraSeconds: 0 },
  "repertoire.tree": { method: "GET", path: "/api/repertoires/{color}", extraSeconds: 0 },
  "repertoire.edit": { method: "POST", path: "/api/repertoires/{color}/edits", extraSeconds: 0 },
  "repertoire.log": { method: "GET", path: "/api/repertoires/{color}/changes", extraSeconds: 0 },
  "repertoire.undo": { method: "POST", path: "/api/repertoire-changes/{changeId}/undo", extraSeconds: 60 },
  "repertoire.pgn": { method: "GET", path: "/api/repertoires/{color}/pgn", extraSeconds: 0 },
  "repertoire.import": { method: "POST", path: "/api/repertoires/{color}/pgn", extraSeconds: Infinity },
  "repertoire.gaps": { method: "GET", path: "/api/repertoires/{color}/gaps", extraSeconds: 0 },
  "repertoire.coach": { method: "POST", path: "/api/games/{gameId}/coach", extraSeconds: 0 },
  "insights.get": { method: "GET", path: "/api/insights", extraSeconds: 0 },
  "insights.games": { method: "GET", path: "/api/insights/games", extraSeconds: 0 },
  "library.import": { method: "POST", path: "/api/imports", extraSeconds: Infinity },
  "library.cancelImport": { method: "DELETE", path: "/api/imports/{importId}", extraSeconds: 0 },
  "library.usage": { method: "GET", path: "/api/library/usage", extraSeconds: 0 },
  "library.pastImports": { method: "GET", path: "/api/library/imports", extraSeconds: 0 },
  "library.importReport": { method: "GET", path: "/api/library/imports/{importId}", extraSeconds: 0 },
  "library.forgetImport": { method: "DELETE", path: "/api/library/imports/{importId}", extraSeconds: 0 },
  "library.search": { method: "GET", path: "/api/library/games", extraSeconds: 0 },
  "library.terms": { method: "GET", path: "/api/library/terms", extraSeconds: 0 },
  "library.players": { method: "GET", path: "/api/library/players", extraSeconds: 0 },
  "library.names": { method: "GET", path: "/api/library/names", extraSeconds: 0 },
  "library.explore": { method: "GET", path: "/api/explorer", extraSeconds: 0 },
  "library.prepare": { method: "GET", path: "/api/preparation", extraSeconds: 0 },
  "db.reindex": { method: "POST", path: "/api/admin/reindex", extraSeconds: 0 },
  "library.game": { method: "GET", path: "/api/library/games/{gameId}", extraSeconds: 0 },
  "library.saveGame": { method: "PUT", path: "/api/library/games/{gameId}", extraSeconds: 0 },
  "library.addGame": { method: "POST", path: "/api/library/games", extraSeconds: 0 },
  "library.importGame": { method: "POST", path: "/api/library/imported-games", extraSeconds: 0 },
  "reference.copyGame": { method: "POST", path: "/api/reference/games/{gameId}/copy", extraSeconds: 0 },
  "library.export": { method: "GET", path: "/api/library/pgn", extraSeconds: 0 },
  "library.deleteGames": { method: "POST", path: "/api/library/deletions", extraSeconds: 600 },
  "library.reviewAll": { method: "POST", path: "/api/library/review", extraSeconds: 600 },
  "library.reviewProgress": { method: "GET", path: "/api/library/review", extraSeconds: 0 },
  "library.cancelReview": { method: "DELETE", path: "/api/library/review", extraSeconds: 0 },
  "library.aliases": { method: "GET", path: "/api/library/aliases", extraSeconds: 0 },
  "library.setAliases": { method: "PUT", path: "/api/library/aliases", extraSeconds: 600 },
  "collections.list": { method: "GET", path: "/api/collections", extraSeconds: 0 },
  "collections.create": { method: "POST", path: "/api/collections", extraSeconds: 0 },
  "collections.get": { method: "GET", path: "/api/collections/{collectionId}", extraSeconds: 0 },
  "collections.change": { method: "PUT", path: "/api/collections/{collectionId}", extraSeconds: 0 },
  "collections.delete": { method: "DELETE", path: "/api/collections/{collectionId}", extraSeconds: 0 },
  "collections.share": { method: "PUT", path: "/api/collections/{collectionId}/sharing", extraSeconds: 0 },
  "collections.addGames": { method: "POST", path: "/api/collections/{collectionId}/games", extraSeconds: 0 },
  "collections.removeGames": { method: "DELETE", path: "/api/collections/{collectionId}/games", extraSeconds: 0 },
  "collections.addPosition": { method: "POST", path: "/api/collections/{collectionId}/positions", extraSeconds: 0 },
  "collections.removePosition": { method: "DELETE", path: "/api/collections/{collectionId}/positions/{positionId}", extraSeconds: 0 },
  "collections.fileSummary": { method: "GET", path: "/api/collections/{collectionId}/file/summary", extraSeconds: 600 },
  "collections.export": { method: "GET", path: "/api/collections/{collectionId}/file", extraSeconds: 600 },
  "collections.checkFile": { method: "POST", path: "/api/collection-files", extraSeconds: Infinity },
  "collections.import": { method: "POST", path: "/api/collection-imports", extraSeconds: Infinity },
  "collections.undoImport": { method: "DELETE", path: "/api/collection-imports/{importId}", extraSeconds: 600 },
  "reference.import": { method: "POST", path: "/api/admin/reference/imports", extraSeconds: Infinity },
  "reference.status": { method: "GET", path: "/api/admin/reference", extraSeconds: 0 },
  "reference.importReport": { method: "GET", path: "/api/admin/reference/imports/{importId}", extraSeconds: 0 },
  "reference.cancelImport": { method: "POST", path: "/api/admin/reference/imports/{importId}/cancel", extraSeconds: 0 },
  "reference.undoImport": { method: "POST", path: "/api/admin/reference/imports/{importId}/undo", extraSeconds: 14400 },
  "reference.clear": { method: "DELETE", path: "/api/admin/reference", extraSeconds: 0 },
  "reference.summary": { method: "GET", path: "/api/reference", extraSeconds: 0 },
  "scoresheets.list": { method: "GET", path: "/api/scoresheets", extraSeconds: 0 },
  "scoresheets.start": { method: "POST", path: "/api/scoresheets", extraSeconds: 0 },
  "scoresheets.get": { method: "GET", path: "/api/scoresheets/{sheetId}", extraSeconds: 0 },
  "scoresheets.save": { method: "PUT", path: "/api/scoresheets/{sheetId}", extraSeconds: 0 },
  "scoresheets.finish": { method: "POST", path: "/api/scoresheets/{sheetId}/finish", extraSeconds: 0 },
  "scoresheets.discard": { method: "DELETE", path: "/api/scoresheets/{sheetId}", extraSeconds: 0 },
  "scoresheets.atStake": { method: "GET", path: "/api/games/{gameId}/reopen", extraSeconds: 0 },
  "scoresheets.reopen": { method: "POST", path: "/api/games/{gameId}/reopen", extraSeconds: 0 },
  "course.progress": { method: "GET", path: "/api/course", extraSeconds: 0 },
  "endgames.list": { method: "GET", path: "/api/endgames", extraSeconds: 0 },
  "endgames.answer": { method: "POST", path: "/api/endgames/{endgameId}/answer", extraSeconds: 0 },
  "endgames.hint": { method: "POST", path: "/api/endgames/{endgameId}/hint", extraSeconds: 0 },
  "steps.level": { method: "GET", path: "/api/course/levels/{levelId}", extraSeconds: 0 },
  "steps.answer": { method: "POST", path: "/api/course/levels/{levelId}/answer", extraSeconds: 0 },
  "steps.hint": { method: "POST", path: "/api/course/levels/{levelId}/hint", extraSeconds: 0 },
  "puzzles.progress": { method: "GET", path: "/api/puzzles/progress", extraSeconds: 0 },
  "puzzles.themes": { method: "GET", path: "/api/puzzles/themes", extraSeconds: 0 },
  "puzzles.next": { method: "POST", path: "/api/puzzles/next", extraSeconds: 0 },
  "puzzles.turn": { method: "GET", path: "/api/puzzles/turns/{turnId}", extraSeconds: 0 },
  "puzzles.answer": { method: "POST", path: "/api/puzzles/turns/{turnId}/answer", extraSeconds: 0 },
  "puzzles.hint": { method: "POST", path: "/api/puzzles/turns/{turnId}/hint", extraSeconds: 0 },
  "puzzles.reveal": { method: "POST", path: "/api/puzzles/turns/{turnId}/reveal", extraSeconds: 0 },
  "puzzles.makeCard": { method: "POST", path: "/api/puzzles/turns/{turnId}/card", extraSeconds: 0 },
  "puzzles.run": { method: "GET", path: "/api/puzzles/runs/{mode}", extraSeconds: 0 },
  "puzzles.startRun": { method: "POST", path: "/api/puzzles/runs/{mode}", extraSeconds: 0 },
  "puzzles.endRun": { method: "POST", path: "/api/puzzles/runs/{mode}/end", extraSeconds: 0 },
  "puzzles.export": { method: "GET", path: "/api/puzzle-export", extraSeconds: 0 },
  "puzzles.import": { method: "POST", path: "/api/puzzle-imports", extraSeconds: Infinity },
  "puzzles.imports": { method: "GET", path: "/api/puzzle-imports", extraSeconds: 0 },
  "puzzles.removeImport": { method: "DELETE", path: "/api/puzzle-imports/{importId}", extraSeconds: 3600 },
  "puzzles.removeImports": { method: "DELETE", path: "/api/puzzle-imports", extraSeconds: 0 },
  "lessons.list": { method: "GET", path: "/api/lessons", extraSeconds: 0 },
  "lessons.get": { method: "GET", path: "/api/lessons/{lessonId}", extraSeconds: 0 },
  "lessons.create": { method: "POST", path: "/api/lessons", extraSeconds: 0 },
  "lessons.copy": { method: "POST", path: "/api/lessons/{lessonId}/copies", extraSeconds: 0 },
  "lessons.change": { method: "PUT", path: "/api/lessons/{lessonId}", extraSeconds: 0 },
  "lessons.delete": { method: "DELETE", path: "/api/lessons/{lessonId}", extraSeconds: 0 },
  "lessons.reorder": { method: "PUT", path: "/api/lessons/{lessonId}/order", extraSeconds: 0 },
  "lessons.fromPgn": { method: "POST", path: "/api/lessons/from-pgn", extraSeconds: Infinity },
  "lessons.fromCollection": { method: "POST", path: "/api/lessons/from-collection", extraSeconds: 30 },
  "lessons.addChapter": { method: "POST", path: "/api/lessons/{lessonId}/chapters", extraSeconds: 0 },
  "lessons.copyChapter": { method: "POST", path: "/api/lessons/{lessonId}/chapters/{chapterId}/copies", extraSeconds: 0 },
  "lessons.changeChapter": { method: "PUT", path: "/api/lessons/{lessonId}/chapters/{chapterId}", extraSeconds: 0 },
  "lessons.saveChapter": { method: "PUT", path: "/api/lessons/{lessonId}/chapters/{chapterId}/moves", extraSeconds: 0 },
  "lessons.removeChapter": { method: "DELETE", path: "/api/lessons/{lessonId}/chapters/{chapterId}", extraSeconds: 0 },
  "homework.list": { method: "GET", path: "/api/homework", extraSeconds: 0 },
  "homework.get": { method: "GET", path: "/api/homework/{homeworkId}", extraSeconds: 0 },
  "homework.pupil": { method: "GET", path: "/api/homework/{homeworkId}/pupils/{userId}", extraSeconds: 0 },
  "homework.create": { method: "POST", path: "/api/homework", extraSeconds: 0 },
  "homework.copy": { method: "POST", path: "/api/homework/{homeworkId}/copies", extraSeconds: 0 },
  "homework.edit": { method: "PUT", path: "/api/homework/{homeworkId}", extraSeconds: 0 },
  "homework.setDraft": { method: "PUT", path: "/api/homework/{homeworkId}/draft", extraSeconds: 0 },
  "homework.delete": { method: "DELETE", path: "/api/homework/{homeworkId}", extraSeconds: 0 },
  "homework.reorder": { method: "PUT", path: "/api/homework/{homeworkId}/order", extraSeconds: 0 },
  "homework.rewordTask": { method: "PUT", path: "/api/homework/{homeworkId}/tasks/{taskId}/note", extraSeconds: 0 },
  "homework.removeTask": { method: "DELETE", path: "/api/homework/{homeworkId}/tasks/{taskId}", extraSeconds: 0 },
  "homework.removeSet": { method: "DELETE", path: "/api/homework/{homeworkId}/sets/{setId}", extraSeconds: 0 },
  "homework.addTask": { method: "POST", path: "/api/homework/{homeworkId}/tasks", extraSeconds: 0 },
  "homework.replaceTask": { method: "PUT", path: "/api/homework/{homeworkId}/tasks/{taskId}", extraSeconds: 0 },
  "homework.addPgn": { method: "POST", path: "/api/homework/{homeworkId}/pgn", extraSeconds: Infinity },
  "homework.addLesson": { method: "POST", path: "/api/homework/{homeworkId}/lessons", extraSeconds: 0 },
  "homework.addPuzzles": { method: "POST", path: "/api/homework/{homeworkId}/puzzles", extraSeconds: 0 },
  "homework.addStages": { method: "POST", path: "/api/homework/{homeworkId}/stages", extraSeconds: 0 },
  "homework.addEndgames": { method: "POST", path: "/api/homework/{homeworkId}/endgames", extraSeconds: 0 },
  "homework.answer": { method: "POST", path: "/api/homework/{homeworkId}/tasks/{taskId}/answer", extraSeconds: 0 },
  "homework.hint": { method: "POST", path: "/api/homework/{homeworkId}/tasks/{taskId}/hint", extraSeconds: 0 },
  "homework.reveal": { method: "POST", path: "/api/homework/{homeworkId}/tasks/{taskId}/reveal", extraSeconds: 0 },
  "minigames.kinds": { method: "GET", path: "/api/minigames", extraSeconds: 0 },
  "minigames.pair": { method: "POST", path: "/api/classes/{classId}/minigames", extraSeconds: 0 },
  "minigames.boards": { method: "GET", path: "/api/classes/{classId}/minigames", extraSeconds: 0 },
  "minigames.get": { method: "GET", path: "/api/minigames/{miniGameId}", extraSeconds: 0 },
  "minigames.move": { method: "POST", path: "/api/minigames/{miniGameId}/moves", extraSeconds: 0 },
  "minigames.resign": { method: "POST", path: "/api/minigames/{miniGameId}/resign", extraSeconds: 0 },
  "teaching.get": { method: "GET", path: "/api/classes/{classId}/teaching", extraSeconds: 0 },
  "teaching.projector": { method: "GET", path: "/api/classes/{classId}/teaching/projector", extraSeconds: 0 },
  "teaching.questions": { method: "GET", path: "/api/classes/{classId}/teaching/questions", extraSeconds: 0 },
  "teaching.attend": { method: "GET", path: "/api/classes/{classId}/teaching/pupil", extraSeconds: 0 },
  "teaching.start": { method: "POST", path: "/api/classes/{classId}/teaching", extraSeconds: 0 },
  "teaching.end": { method: "POST", path: "/api/classes/{classId}/teaching/end", extraSeconds: 0 },
  "teaching.show": { method: "PUT", path: "/api/classes/{classId}/teaching/board", extraSeconds: 0 },
  "teaching.ask": { method: "POST", path: "/api/classes/{classId}/teaching/question", extraSeconds: 0 },
  "teaching.reveal": { method: "POST", path: "/api/classes/{classId}/teaching/reveal", extraSeconds: 0 },
  "teaching.hand": { method: "POST", path: "/api/classes/{classId}/teaching/hand", extraSeconds: 0 },
  "teaching.explore": { method: "POST", path: "/api/classes/{classId}/teaching/explore", extraSeconds: 0 },
  "teaching.callBack": { method: "POST", path: "/api/classes/{classId}/teaching/call", extraSeconds: 0 },
  "teaching.answer": { method: "PUT", path: "/api/classes/{classId}/teaching/answer", extraSeconds: 0 },
  "teaching.move": { method: "POST", path: "/api/classes/{classId}/teaching/moves", extraSeconds: 0 },
  "room.glance": { method: "GET", path: "/api/classes/{classId}/room", extraSeconds: 0 },
  "members.list": { method: "GET", path: "/api/members", extraSeconds: 0 },
  "members.add": { method: "POST", path: "/api/members", extraSeconds: 0 },
  "members.edit": { method: "PUT", path: "/api/members/{memberId}", extraSeconds: 0 },
  "members.link": { method: "PUT", path: "/api/members/{memberId}/account", extraSeconds: 0 },
  "members.merge": { method: "POST", path: "/api/members/{memberId}/merge", extraSeconds: 0 },
  "members.delete": { method: "DELETE", path: "/api/members/{memberId}", extraSeconds: 0 },
  "members.readList": { method: "POST", path: "/api/member-lists", extraSeconds: 0 },
  "members.fill": { method: "POST", path: "/api/members/list", extraSeconds: 0 },
  "members.readRatings": { method: "POST", path: "/api/rating-lists", extraSeconds: Infinity },
  "members.refresh": { method: "POST", path: "/api/members/ratings", extraSeconds: 0 },
  "tournaments.list": { method: "GET", path: "/api/tournaments", extraSeconds: 0 },
  "tournaments.create": { method: "POST", path: "/api/tournaments", extraSeconds: 0 },
  "tournaments.get": { method: "GET", path: "/api/tournaments/{tournamentId}", extraSeconds: 0 },
  "tournaments.ofGame": { method: "GET", path: "/api/games/{gameId}/tournament", extraSeconds: 0 },
  "tournaments.standings": { method: "GET", path: "/api/tournaments/{tournamentId}/standings", extraSeconds: 60 },
  "tournaments.history": { method: "GET", path: "/api/tournaments/{tournamentId}/history", extraSeconds: 0 },
  "tournaments.configure": { method: "PUT", path: "/api/tournaments/{tournamentId}/settings", extraSeconds: 0 },
  "tournaments.setDirectors": { method: "PUT", path: "/api/tournaments/{tournamentId}/directors", extraSeconds: 0 },
  "tournaments.setEvent": { method: "PUT", path: "/api/tournaments/{tournamentId}/event", extraSeconds: 0 },
  "tournaments.addNote": { method: "POST", path: "/api/tournaments/{tournamentId}/notes", extraSeconds: 0 },
  "tournaments.removeNote": { method: "DELETE", path: "/api/tournaments/{tournamentId}/notes/{noteId}", extraSeconds: 0 },
  "tournaments.close": { method: "POST", path: "/api/tournaments/{tournamentId}/close", extraSeconds: 0 },
  "tournaments.reopen": { method: "POST", path: "/api/tournaments/{tournamentId}/reopen", extraSeconds: 0 },
  "tournaments.delete": { method: "DELETE", path: "/api/tournaments/{tournamentId}", extraSeconds: 0 },
  "tournaments.readList": { method: "POST", path: "/api/entrant-lists", extraSeconds: 0 },
  "tournaments.enter": { method: "POST", path: "/api/tournaments/{tournamentId}/entrants", extraSeconds: 0 },
  "tournaments.members": { method: "GET", path: "/api/tournaments/{tournamentId}/members", extraSeconds: 0 },
  "tournaments.editEntrant": { method: "PUT", path: "/api/tournaments/{tournamentId}/entrants/{entrantId}", extraSeconds: 0 },
  "tournaments.removeEntrant": { method: "DELETE", path: "/api/tournaments/{tournamentId}/entrants/{entrantId}", extraSeconds: 0 },
  "tournaments.withdraw": { method: "POST", path: "/api/tournaments/{tournamentId}/entrants/{entrantId}/withdraw", extraSeconds: 0 },
  "tournaments.bringBack": { method: "POST", path: "/api/tournaments/{tournamentId}/entrants/{entrantId}/return", extraSeconds: 0 },
  "tournaments.setBye": { method: "PUT", path: "/api/tournaments/{tournamentId}/entrants/{entrantId}/bye", extraSeconds: 0 },
  "tournaments.join": { method: "POST", path: "/api/tournaments/{tournamentId}/join", extraSeconds: 0 },
  "tournaments.leave": { method: "POST", path: "/api/tournaments/{tournamentId}/leave", extraSeconds: 0 },
  "tournaments.proposal": { method: "GET", path: "/api/tournaments/{tournamentId}/proposal", extraSeconds: 60 },
  "tournaments.startRound": { method: "POST", path: "/api/tournaments/{tournamentId}/rounds", extraSeconds: 0 },
  "tournaments.unpair": { method: "DELETE", path: "/api/tournaments/{tournamentId}/rounds/last", extraSeconds: 0 },
  "tournaments.stopPairing": { method: "POST", path: "/api/tournaments/{tournamentId}/stop-pairing", extraSeconds: 0 },
  "tournaments.setResult": { method: "PUT", path: "/api/tournaments/{tournamentId}/boards/{boardId}/result", extraSeconds: 0 },
  "tournaments.moveBoard": { method: "PUT", path: "/api/tournaments/{tournamentId}/boards/{boardId}/table", extraSeconds: 0 },
  "tournaments.liveBoards": { method: "GET", path: "/api/tournaments/{tournamentId}/live", extraSeconds: 0 },
  "tournaments.setTeams": { method: "PUT", path: "/api/tournaments/{tournamentId}/league", extraSeconds: 0 },
  "tournaments.lineUp": { method: "PUT", path: "/api/tournaments/{tournamentId}/line-ups", extraSeconds: 0 },
  "tournaments.importTrf": { method: "POST", path: "/api/tournaments/trf", extraSeconds: Infinity },
  "tournaments.trf": { method: "GET", path: "/api/tournaments/{tournamentId}/trf", extraSeconds: 60 },
  "tournaments.csv": { method: "GET", path: "/api/tournaments/{tournamentId}/csv", extraSeconds: 60 },
  "tournaments.pgn": { method: "GET", path: "/api/tournaments/{tournamentId}/pgn", extraSeconds: 0 },
  "tournaments.scoresheet": { method: "GET", path: "/api/tournaments/{tournamentId}/boards/{boardId}/scoresheet", extraSeconds: 0 },
  "tournaments.attachScoresheet": { method: "POST", path: "/api/tournaments/{tournamentId}/boards/{boardId}/scoresheet", extraSeconds: 0 },
  "tournaments.setRoundDays": { method: "PUT", path: "/api/tournaments/{tournamentId}/round-days", extraSeconds: 0 },
  "tournaments.calendar": { method: "GET", path: "/api/tournaments/{tournamentId}/calendar", extraSeconds: 0 },
  "tournaments.postpone": { method: "PUT", path: "/api/tournaments/{tournamentId}/boards/{boardId}/postponement", extraSeconds: 0 },
  "tournaments.playNow": { method: "DELETE", path: "/api/tournaments/{tournamentId}/boards/{boardId}/postponement", extraSeconds: 0 },
  "tournaments.setSelfService": { method: "PUT", path: "/api/tournaments/{tournamentId}/self-service", extraSeconds: 0 },
  "tournaments.announceAbsence": { method: "PUT", path: "/api/tournaments/{tournamentId}/absence", extraSeconds: 0 },
  "tournaments.reportResult": { method: "PUT", path: "/api/tournaments/{tournamentId}/boards/{boardId}/report", extraSeconds: 0 },
  "tournaments.takeAttendance": { method: "PUT", path: "/api/tournaments/{tournamentId}/attendance", extraSeconds: 0 },
  "tournaments.seatLatecomer": { method: "POST", path: "/api/tournaments/{tournamentId}/rounds/last/boards", extraSeconds: 0 },
  "tournaments.takeBackBoard": { method: "DELETE", path: "/api/tournaments/{tournamentId}/boards/{boardId}", extraSeconds: 0 },
  "tournaments.prizes": { method: "GET", path: "/api/tournaments/{tournamentId}/prizes", extraSeconds: 60 },
  "tournaments.setPrizes": { method: "PUT", path: "/api/tournaments/{tournamentId}/prizes", extraSeconds: 0 },
  "tournamentEvents.list": { method: "GET", path: "/api/tournament-events", extraSeconds: 0 },
  "tournamentEvents.create": { method: "POST", path: "/api/tournament-events", extraSeconds: 0 },
  "tournamentEvents.get": { method: "GET", path: "/api/tournament-events/{eventId}", extraSeconds: 0 },
  "tournamentEvents.configure": { method: "PUT", path: "/api/tournament-events/{eventId}", extraSeconds: 0 },
  "tournamentEvents.delete": { method: "DELETE", path: "/api/tournament-events/{eventId}", extraSeconds: 0 },
  "tournaments.schools": { method: "GET", path: "/api/tournaments/{tournamentId}/schools", extraSeconds: 0 },
  "tournaments.setSchoolRules": { method: "PUT", path: "/api/tournaments/{tournamentId}/schools", extraSeconds: 0 },
  "tournaments.setSchool": { method: "PUT", path: "/api/tournaments/{tournamentId}/entrants/{entrantId}/school", extraSeconds: 0 },
  "tournaments.report": { method: "GET", path: "/api/tournaments/{tournamentId}/report", extraSeconds: 0 },
  "tournaments.setReport": { method: "PUT", path: "/api/tournaments/{tournamentId}/report", extraSeconds: 0 },
  "seasons.list": { method: "GET", path: "/api/seasons", extraSeconds: 0 },
  "seasons.create": { method: "POST", path: "/api/seasons", extraSeconds: 0 },
  "seasons.get": { method: "GET", path: "/api/seasons/{seasonId}", extraSeconds: 0 },
  "seasons.configure": { method: "PUT", path: "/api/seasons/{seasonId}", extraSeconds: 0 },
  "seasons.delete": { method: "DELETE", path: "/api/seasons/{seasonId}", extraSeconds: 0 },
  "clubRatings.leaderboard": { method: "GET", path: "/api/club-ratings", extraSeconds: 0 },
  "clubRatings.history": { method: "GET", path: "/api/club-ratings/{memberId}", extraSeconds: 0 },
  "clubRatings.changeSeed": { method: "PUT", path: "/api/club-ratings/{memberId}/seed", extraSeconds: 60 },
  "clubRatings.ofTournament": { method: "GET", path: "/api/tournaments/{tournamentId}/club-ratings", extraSeconds: 60 },
  "events.follow": { method: "GET", path: "/api/events", extraSeconds: 0 },
  "tournaments.moves": { method: "GET", path: "/api/tournaments/{tournamentId}/moves", extraSeconds: 0 },
  "term.get": { method: "GET", path: "/api/classes/{classId}/term", extraSeconds: 0 },
  "term.export": { method: "GET", path: "/api/classes/{classId}/term/export", extraSeconds: 0 },
  "term.addDay": { method: "PUT", path: "/api/classes/{classId}/attendance/{day}", extraSeconds: 0 },
  "term.removeDay": { method: "DELETE", path: "/api/classes/{classId}/attendance/{day}", extraSeconds: 0 },
  "term.correct": { method: "PUT", path: "/api/classes/{classId}/attendance/{day}/{userId}", extraSeconds: 0 },
  "term.notes": { method: "GET", path: "/api/classes/{classId}/members/{userId}/notes", extraSeconds: 0 },
  "term.addNote": { method: "POST", path: "/api/classes/{classId}/members/{userId}/notes", extraSeconds: 0 },
  "term.editNote": { method: "PUT", path: "/api/classes/{classId}/notes/{noteId}", extraSeconds: 0 },
  "term.deleteNote": { method: "DELETE", path: "/api/classes/{classId}/notes/{noteId}", extraSeconds: 0 },
  "worksheets.ofHomework": { method: "GET", path: "/api/worksheets/homework/{homeworkId}", extraSeconds: 0 },
  "worksheets.ofLesson": { method: "GET", path: "/api/worksheets/lessons/{lessonId}", extraSeconds: 0 },
  "worksheets.ofPuzzles": { method: "GET", path: "/api/worksheets/puzzles", extraSeconds: 0 },
  "server.info": { method: "GET", path: "/api/server", extraSeconds: 0 },
  "server.address": { method: "GET", path: "/api/server/address", extraSeconds: 0 },
  "policy.set": { method: "PUT", path: "/api/admin/policy", extraSeconds: 0 },
  "logo.set": { method: "PUT", path: "/api/admin/logo", extraSeconds: 0 },
  "logo.remove": { method: "DELETE", path: "/api/admin/logo", extraSeconds: 0 },
  "backup.download": { method: "GET", path: "/api/admin/backup", extraSeconds: 0 },
  "backup.save": { method: "POST", path: "/api/admin/backups", extraSeconds: 21600 },
  "db.vacuum": { method: "POST", path: "/api/admin/vacuum", extraSeconds: 21600 },
  "backup.list": { method: "GET", path: "/api/admin/backups", extraSeconds: 0 },
  "backup.get": { method: "GET", path: "/api/admin/backups/{name}", extraSeconds: 0 },
  "backup.received": { method: "POST", path: "/api/admin/backup/received", extraSeconds: 0 },
  "backup.copied": { method: "POST", path: "/api/admin/backup/copied", extraSeconds: 0 },
  "db.verify": { method: "GET", path: "/api/admin/problems", extraSeconds: 21600 },
  "games.erase": { method: "DELETE", path: "/api/admin/games/{gameId}", extraSeconds: 0 },
  "server.status": { method: "GET", path: "/api/admin/status", extraSeconds: 0 },
  "server.engine": { method: "GET", path: "/api/admin/engine", extraSeconds: 0 },
} as const;
