import type { Utterance } from '../../../core/training/corpus.js';
import { MEASURING_FOLD } from '../../../core/training/recipes.js';

/** What the licences of well-known corpora ask for, by the usual name of their folder. */
const CREDITS = new Map([
  ['speechocean762', 'CC BY 4.0. Zhang et al., Interspeech 2021; rated by five human experts'],
  ['librispeech', 'CC BY 4.0. Panayotov, Chen, Povey and Khudanpur, ICASSP 2015'],
  ['librispeech-voices', 'CC BY 4.0. As librispeech; its transcripts are model-labelled'],
  ['speech-commands', 'CC BY 4.0. Warden, Speech Commands, 2018'],
  ['an4', 'Free for any use. Copyright 1991-2005 Carnegie Mellon University'],
]);

/** `parts` says how each part of the model was made. */
export function modelCard(name: string, parts: Record<string, string>, utterances: Utterance[]): string {
  const corpusOf = ({ id }: Utterance): string => id.split('/')[0];
  const corpora = [...new Set(utterances.map(corpusOf))].map((corpus) => {
    const own = utterances.filter((utterance) => corpusOf(utterance) === corpus);
    const speakers = new Set(own.map(({ speaker }) => speaker)).size;
    return `| ${corpus} | ${own.length} | ${speakers} | ${CREDITS.get(corpus) ?? 'Not recorded'} |`;
  });
  return `# ${name}

An Accentor model. It scores English that is read aloud from a known text, against General American.

| Part | Made by |
|---|---|
${Object.entries(parts).map(([part, how]) => `| ${part} | ${how} |`).join('\n')}

## Training data

Speakers of fold ${MEASURING_FOLD} were left out, for measuring.

| Corpus | Recordings | Speakers | Licence and credit |
|---|---|---|---|
${corpora.join('\n')}

## Limits

The scores imitate the raters of these corpora, and are least sure for learners unlike theirs. They measure accent, not
intelligibility or ability. The manual's \`docs/accuracy.md\` has the bundled models' measured figures;
\`accentor evaluate\` measures any model.
`;
}
