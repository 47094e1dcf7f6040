import type { ComponentChildren } from "preact";
import { call } from "../../api/call";
import type { EngineSpeed, ServerStatus } from "../../api/operations.gen";
import { Loaded, Problem } from "../../ui/feedback/states";
import { FactList } from "../../ui/figures/FactList";
import { type Load, useLoad, usePoll } from "../../ui/hooks/useLoad";
import { Icon } from "../../ui/Icon";
import { day, figure, fileSize, moment } from "../../words/formats";
import { rich } from "../../words/rich";
import { t } from "../../words/words";
import { AdminPage } from "./AdminPage";
import { CopyWarning } from "./CopyWarning";

const REFRESH_MS = 5000;

// Not words: a command
const VERIFY = "rookhall db verify";
// Not words: a command
const DOCTOR = "rookhall doctor";
const ENGINE_SETTING = "engine";
const ENGINE_OPTION = "ENGINE=FILE";

function age(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return t("{count, plural, one {# day} other {# days}}", { count: Math.floor(hours / 24) });
  if (hours >= 2) return t("{count, plural, one {# hour} other {# hours}}", { count: hours });
  return t("{count, plural, one {# minute} other {# minutes}}", { count: minutes });
}

function troubles(status: ServerStatus): string[] {
  const { databaseIsUp, diskIsLow, dataDatedUntil, integrityProblems, engine } = status;
  const failing = status.failingWork.reduce((sum, work) => sum + work.subjects, 0);
  return [
    !databaseIsUp && t("The database is not answering. Games and clocks wait until it is back."),
    diskIsLow && t("The disk is nearly full, so imports are refused. Games and backups go on."),
    dataDatedUntil &&
      t("The server's date is earlier than its stored data, which reaches {time}. Check its clock.", {
        time: moment(dataDatedUntil),
      }),
    integrityProblems > 0 &&
      t(
        'The last check found {count, plural, one {# problem} other {# problems}} in the stored data. Run "{command}" to see more.',
        { count: integrityProblems, command: VERIFY },
      ),
    failing > 0 &&
      t(
        '{count, plural, one {# background task} other {# background tasks}} failed, and will be tried again. Run "{command}" to see why.',
        { count: failing, command: DOCTOR },
      ),
    !engine && t("Stockfish is not installed, so nobody can play the computer."),
  ].filter((trouble) => typeof trouble === "string");
}

export default function AdminHealthScreen() {
  return (
    <AdminPage>
      <Health />
    </AdminPage>
  );
}

function Health() {
  const load = usePoll(() => call("server.status", {}), [], REFRESH_MS);
  const engine = load.value?.engine;
  const speed = useLoad(async () => (engine ? call("server.engine", {}) : null), [engine]);
  return (
    <Loaded load={load}>
      {(status) => (
        <>
          {troubles(status).map((trouble) => (
            <div key={trouble} class="callout warning">
              <Icon name="warning" />
              <p>{trouble}</p>
            </div>
          ))}
          {status.copyIsOverdue && <CopyWarning hasLink />}
          {troubles(status).length === 0 && !status.copyIsOverdue && !load.problem && !speed.problem && (
            <div class="callout">
              <Icon name="check" />
              <p>{t("All is well.")}</p>
            </div>
          )}
          <Figures status={status} speed={speed} />
        </>
      )}
    </Loaded>
  );
}

interface Props {
  status: ServerStatus;
  speed: Load<EngineSpeed | null>;
}

function Figures({ status, speed }: Props) {
  const { databaseBytes, lastBackup, lastCopy } = status;
  return (
    <div class="cards even">
      <Facts
        title={t("Server")}
        facts={{
          [t("Version")]: status.version,
          [t("Running for", { context: "label: how long the server has run" })]: age(status.uptimeSeconds),
          [t("Games open")]: figure(status.gamesInMemory),
          [t("Moves since start")]: figure(status.movesPlayed),
        }}
      />
      <Facts
        title={t("Database")}
        facts={{
          [t("Where", { context: "label: a file's path" })]: status.database,
          [t("Size")]: databaseBytes === undefined ? t("Unknown") : fileSize(databaseBytes),
          [t("Waiting to be saved")]: figure(status.writeQueue),
          [t("Problems found")]: figure(status.integrityProblems),
        }}
      />
      <Engine status={status} speed={speed} />
      <Facts
        title={t("Backups")}
        facts={{
          [t("Last made", { context: "a backup" })]: lastBackup
            ? moment(lastBackup)
            : t("None yet", { context: "no backup" }),
          [t("Copy elsewhere", { context: "label: when a backup last left the server" })]: lastCopy
            ? day(lastCopy.at)
            : t("None known", { context: "no copy of a backup" }),
        }}
      >
        <a class="button" href="/admin/backups">
          {t("See the backups")}
        </a>
      </Facts>
    </div>
  );
}

function speedIn({ value, problem }: Props["speed"]): string {
  if (value?.positionsPerSecond)
    return t("{count, plural, one {# position} other {# positions}} a second", {
      count: value.positionsPerSecond,
    });
  return value === undefined && !problem ? t("Measuring…") : t("Unknown");
}

function Engine({ status: { engine, enginesRunning, engineQueue }, speed }: Props) {
  const found = engine
    ? {
        [t("Engine")]: speed.value?.name ?? t("Unknown"),
        [t("Where", { context: "label: a file's path" })]: engine,
        [t("Speed", { context: "label: how fast the engine is" })]: speedIn(speed),
      }
    : { [t("Engine")]: t("None", { context: "no engine" }) };
  return (
    <Facts
      title={t("Computer opponent")}
      facts={{
        ...found,
        [t("Running", { context: "label: how many engines run" })]: enginesRunning,
        [t("Jobs waiting")]: engineQueue,
      }}
    >
      <Problem text={speed.problem} />
      {speed.value?.isGeneric && (
        <p class="hint">
          {rich(
            "This is a generic build. It works, but a Stockfish built for this processor is faster. Whoever runs the server can name one in the setting {setting}, or build Rookhall with {option}.",
            { setting: <code>{ENGINE_SETTING}</code>, option: <code>{ENGINE_OPTION}</code> },
          )}
        </p>
      )}
    </Facts>
  );
}

interface FactsProps {
  title: string;
  facts: Record<string, string | number | undefined>;
  children?: ComponentChildren;
}

function Facts({ title, facts, children }: FactsProps) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <FactList facts={facts} />
      {children}
    </section>
  );
}
