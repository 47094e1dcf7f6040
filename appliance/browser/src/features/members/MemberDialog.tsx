import type { InputHTMLAttributes } from "preact";
import { useId, useState } from "preact/hooks";
import { callOnce } from "../../api/call";
import type { ClubMember, Person } from "../../api/operations.gen";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Check } from "../../ui/forms/Check";
import { Field } from "../../ui/forms/Form";
import { Labelled } from "../../ui/forms/Labelled";
import { optionsOf, Select } from "../../ui/forms/Select";
import { t } from "../../words/words";

// Not words: FIDE's abbreviations
const TITLES = ["", "GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM"] as const;
const SEXES = { "": "", w: t("Female"), m: t("Male") };
const RATING = { inputMode: "numeric", pattern: "[1-9][0-9]{0,2}|[1-3][0-9]{3}" } as const;

/** Without a member, it adds one. */
export function MemberDialog({ member, onClose }: { member?: ClubMember; onClose: () => void }) {
  const was = member?.person;
  const [title, setTitle] = useState(was?.title ?? "");
  const [sex, setSex] = useState(was?.sex ?? "");
  const [isShared, setShared] = useState(member?.isShared ?? true);

  function save(field: (name: string) => string) {
    const number = (name: string) => Number(field(name)) || undefined;
    const person: Person = {
      name: member?.isPupil ? member.person.name : field("person.name"),
      club: field("club"),
      fideId: field("fideId"),
      nationalId: field("nationalId"),
      federation: field("federation"),
      birthYear: number("birthYear"),
      fideRating: number("fideRating"),
      nationalRating: number("nationalRating"),
      title,
      sex,
    };
    if (!member) return callOnce("members.add", { person, isShared });
    return callOnce("members.edit", { memberId: member.memberId, ifMatch: member.version, person, isShared });
  }

  return (
    <Confirm title={was?.name ?? t("Add a member")} submitLabel={t("Save")} onSubmit={save} onClose={onClose}>
      {!member?.isPupil && <Field name="person.name" label={t("Name")} initial={was?.name} />}
      <Box name="club" label={t("Club or school")} initial={was?.club} maxLength={80} />
      <div class="pair bottom-aligned">
        <Box
          name="birthYear"
          label={t("Year of birth")}
          initial={was?.birthYear}
          inputMode="numeric"
          pattern="(19|20)[0-9]{2}"
        />
        <Select label={t("Sex")} options={optionsOf(SEXES)} value={sex} onChange={setSex} />
        <Box
          name="fideId"
          label={t("FIDE id")}
          initial={was?.fideId}
          inputMode="numeric"
          pattern="[0-9]{1,11}"
        />
        <Box name="fideRating" label={t("FIDE rating")} initial={was?.fideRating} {...RATING} />
        <Box name="nationalId" label={t("National id")} initial={was?.nationalId} maxLength={20} />
        <Box name="nationalRating" label={t("National rating")} initial={was?.nationalRating} {...RATING} />
        <Box
          name="federation"
          label={t("Federation")}
          initial={was?.federation}
          pattern="[A-Za-z]{3}"
          maxLength={3}
          placeholder={t("ENG", { context: "an example of FIDE's three letters for a federation" })}
        />
        <Select
          label={t("Title", { context: "in chess, such as GM" })}
          options={TITLES.map((value) => ({ value, label: value }))}
          value={title}
          onChange={setTitle}
        />
      </div>
      <Check isChecked={isShared} onChange={setShared}>
        {t("Every coach sees this member")}
      </Check>
      <p class="hint">
        {t("Only the name is needed. Other players never see ids, a year of birth or a sex.")}
      </p>
    </Confirm>
  );
}

type BoxProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "inputMode" | "pattern" | "maxLength" | "placeholder"
> & {
  name: string;
  label: string;
  initial?: string | number | null;
};

function Box({ label, initial, ...attributes }: BoxProps) {
  const id = useId();
  return (
    <Labelled id={id} label={label}>
      <input id={id} type="text" autocomplete="off" defaultValue={initial ?? ""} {...attributes} />
    </Labelled>
  );
}
