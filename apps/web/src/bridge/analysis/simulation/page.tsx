import "./simulation.css";
import type { SimulationFault } from "@parlor/games/bridge";
import { readQuestion } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { rewriteHistory } from "../../../app/route.ts";
import { readAnalysisCards } from "../../conventions/stored-cards.ts";
import { Layout } from "../layout.tsx";
import { type Form, type Kind, linkToQuestion, parseForm, typedFrom } from "./address.ts";
import { Answer } from "./answer.tsx";
import { QuestionForm } from "./question-form.tsx";

/** The question is in the address, so each one that is asked is a page of its own. */
export function SimulationPage({ kind, query }: { kind: Kind; query: string }): VNode {
  const { form, state } = useMemo(() => parseForm(kind, query, readAnalysisCards()), [kind, query]);
  const question = useMemo(
    () => (state.ok && state.value === "asked" ? readQuestion(typedFrom(form)) : null),
    [form],
  );
  const [scoring, setScoring] = useState(form.scoring);
  const [misfit, setMisfit] = useState<SimulationFault | null>(null);
  const asked = { ...form, scoring };

  function rank(by: Form["scoring"]): void {
    setScoring(by);
    rewriteHistory(null, linkToQuestion({ ...form, scoring: by }));
  }

  if (question?.ok && !misfit) {
    return (
      <Answer question={question.value} form={asked} onRank={rank} onFault={setMisfit}>
        <QuestionForm first={asked} fault={null} />
      </Answer>
    );
  }
  const damage = state.ok ? null : { field: null, message: `${state.error}; check the question` };
  return (
    <Layout>
      <QuestionForm
        first={asked}
        fault={misfit ?? (question?.ok === false ? question.error : damage)}
        isAlone
      />
    </Layout>
  );
}
