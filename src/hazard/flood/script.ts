import * as Schema from "effect/Schema";
import { Id, LonLat, Moment, numberFrom, Text } from "../../base/fields.js";

export const FloodScript = Schema.Struct({
  depth: Schema.optional(Text).annotations({
    description: "Peak depth in metres: a raster, or polygons with `depth`.",
  }),
  frames: Schema.optional(Text).annotations({ description: "A time series of depths, such as grids/{seconds}.asc." }),
  arrives: Schema.optional(Moment).annotations({ description: "When the first places get wet." }),
  peaks: Schema.optional(Moment).annotations({ description: "When every place has its peak depth." }),
  recedes: Schema.optional(Moment).annotations({ description: "When the water starts to fall." }),
  breach: Schema.optional(LonLat).annotations({ description: "The water spreads outward from here." }),
  velocity: Schema.optional(Schema.Union(numberFrom(0, 50, "a speed from 0 to 50 m/s"), Text)).annotations({
    description: "Metres a second: one number, a map, or frames with {seconds}.",
  }),
  "wet-above": Schema.optional(numberFrom(0, 100, "a depth in metres, 0 or more")),
  crs: Schema.optional(Text).annotations({ description: "For maps that declare none, such as EPSG:28992." }),
  bridges: Schema.optional(Schema.Array(Id)).annotations({ description: "Roads that stay dry, by id or name." }),
});
export type FloodScript = typeof FloodScript.Type;
