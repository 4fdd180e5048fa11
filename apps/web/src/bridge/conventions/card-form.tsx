import { BASE_SYSTEMS, type ConventionCard, STANDARD_CARDS } from "@parlor/core/bridge";
import {
  BASE_APPROACHES,
  CARD_SETTINGS,
  type CardSetting,
  changesIn,
  choiceIn,
  hasOwnName,
  isPlayed,
  LONGEST_CARD_NAME,
  lackOfBase,
  lacksOf,
  needsOf,
  SETTING_GROUPS,
  withBase,
  withChoice,
} from "@parlor/games/bridge/frontend";
import { capitalise, listed } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Choice } from "../../ui/controls/radio-group.tsx";
import { Select } from "../../ui/controls/select.tsx";
import { SuitText } from "../parts/suit.tsx";

interface CardFormProps {
  readonly card: ConventionCard;
  onChange(card: ConventionCard): void;
}

const BASE_NAMES = { sayc: "SAYC", "2/1": "2/1", acol: "Acol" };

/** What else would change with a switch, or why it cannot be turned on. */
function dependenceOf(card: ConventionCard, setting: CardSetting): string | null {
  const ofBase = lackOfBase(card.base, setting);
  if (ofBase) return `It needs ${ofBase}, which ${BASE_NAMES[card.base]} does not have.`;
  const lacks = lacksOf(card, setting);
  if (lacks.length > 0) return `Turning it on turns on ${listed(lacks)} too, which it needs.`;
  const dependants = CARD_SETTINGS.filter(
    (other) => isPlayed(card, other) && needsOf(other).includes(setting),
  );
  return dependants.length > 0
    ? `Turning it off turns off ${listed(dependants.map(({ label }) => label))} too.`
    : null;
}

function SettingField({
  card,
  setting,
  onChange,
}: CardFormProps & { setting: CardSetting }): VNode {
  const id = useId();
  const { choices, label, takes } = setting;
  const chosen = choiceIn(card, setting);
  const isSwitch = typeof chosen.value === "boolean";
  const dependence = dependenceOf(card, setting);
  const choose = (choice = chosen): void => onChange(withChoice(card, setting, choice));
  const choiceOf = (word: string): typeof chosen =>
    choices.find((one) => one.word === word) ?? chosen;
  const title = (
    <>
      {capitalise(label)}{" "}
      {changesIn(card).includes(setting) && <small class="card-changed">changed</small>}
    </>
  );
  return (
    <div class="card-setting">
      {isSwitch ? (
        <label class="check bar" data-repeats>
          <input
            type="checkbox"
            aria-describedby={`${id}-says`}
            checked={chosen.value === true}
            disabled={lackOfBase(card.base, setting) !== null}
            onChange={() => choose(choices.find((one) => one !== chosen))}
          />
          {title}
        </label>
      ) : (
        <>
          <label for={id}>{title}</label>
          <Select
            id={id}
            among={choices.map(({ word }) => word)}
            value={chosen.word}
            show={(word) => (takes ? word : capitalise(choiceOf(word).name))}
            onChoose={(word) => choose(choiceOf(word))}
          />
        </>
      )}
      <p id={`${id}-says`} class="soft">
        <SuitText text={chosen.says ?? setting.says} /> {dependence && <em>{dependence}</em>}
      </p>
    </div>
  );
}

const tidyName = (typed: string): string => typed.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** It keeps the spaces that are being typed, which the card's name does not have. */
function NameField({ card, onChange }: CardFormProps): VNode {
  const [typed, setTyped] = useState("");
  const standard = STANDARD_CARDS[card.base].name;
  const nameFor = (text: string): string => tidyName(text) || standard;
  return (
    <label class="card-setting">
      Name
      <input
        class="field"
        maxLength={LONGEST_CARD_NAME}
        placeholder="Such as: Tuesday club"
        value={nameFor(typed) === card.name ? typed : hasOwnName(card) ? card.name : ""}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          onChange({ ...card, name: nameFor(value) });
        }}
      />
    </label>
  );
}

export const CardForm = ({ card, onChange }: CardFormProps): VNode => (
  <>
    <section class="panel stack">
      <NameField card={card} onChange={onChange} />
      <Choice
        legend="Base system"
        values={BASE_SYSTEMS}
        names={BASE_NAMES}
        value={card.base}
        onChoose={(base) => onChange(withBase(card, base))}
      />
      <p class="soft">
        <SuitText text={BASE_APPROACHES[card.base]} /> Your changes carry over to another base.
      </p>
    </section>
    <div class="card-groups">
      {SETTING_GROUPS.map((title) => (
        <section key={title} class="panel stack">
          <h3>{title}</h3>
          {CARD_SETTINGS.filter(({ group }) => group === title).map((setting) => (
            <SettingField key={setting.key} card={card} setting={setting} onChange={onChange} />
          ))}
        </section>
      ))}
    </div>
  </>
);
