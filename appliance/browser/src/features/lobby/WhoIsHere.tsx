import type { LobbyFeed, PersonHere, Profile } from "../../api/operations.gen";
import { Loading } from "../../ui/feedback/states";
import { t } from "../../words/words";
import { PersonName } from "../accounts/names/PersonName";
import { shownName } from "../accounts/names/pupils";
import { ChallengeButton } from "./ChallengeButton";

export function WhoIsHere({ me, lobby }: { me: Profile; lobby?: LobbyFeed }) {
  const others = (lobby?.people ?? []).filter(({ userId }) => userId !== me.userId);
  const freeFirst = [...others].sort(
    (one, other) => Number(Boolean(one.playing)) - Number(Boolean(other.playing)),
  );
  return (
    <section class="stack" aria-labelledby="who-is-here">
      <div class="heading">
        <h2 id="who-is-here">{t("Who is here")}</h2>
        {lobby && others.length > 0 && (
          <span class="hint">
            {t("{count, plural, one {You and # other} other {You and # others}}", {
              count: Math.max(lobby.peopleCount - 1, others.length),
            })}
          </span>
        )}
      </div>
      {!lobby && <Loading />}
      {lobby && others.length === 0 && <p class="muted">{t("Just you so far. Ask a friend to join!")}</p>}
      {others.length > 0 && (
        <ul class="rows people">
          {freeFirst.map((person) => (
            <Person key={person.userId} person={person} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Person({ person }: { person: PersonHere }) {
  const { name, isGuest, bot, playing } = person;
  return (
    <li class="row">
      <div class="row-words">
        <PersonName name={name} hasProfile={!isGuest} isBot={bot}>
          {playing && (
            <a
              class="tag"
              href={`/game/${playing}`}
              aria-label={t("Playing: watch {name}", { name: shownName(name) })}
            >
              {t("Playing", { context: "this person is in a game" })}
            </a>
          )}
        </PersonName>
      </div>
      <ChallengeButton person={person} />
    </li>
  );
}
