import * as Schema from "effect/Schema";
import { knowledgeFile } from "../base/knowledge.js";

const Numbers = Schema.Array(Schema.Number);
const Norm = Schema.Struct({ fromAge: Schema.Number, mean: Numbers, deviation: Numbers });
const Norms = Schema.Array(Norm);

export const mindTables = knowledgeFile(
  "minds.yaml",
  Schema.Struct({
    norms: Schema.Struct({ source: Schema.String, deviationsToEdge: Schema.Number, female: Norms, male: Norms }),
    restingMood: Schema.Struct({ source: Schema.String, pleasure: Numbers, arousal: Numbers, dominance: Numbers }),
    contagion: Schema.Struct({ source: Schema.String, susceptibility: Numbers, expressiveness: Numbers }),
    emotions: Schema.Struct({ source: Schema.String, moods: Schema.Record({ key: Schema.String, value: Numbers }) }),
  }),
);
