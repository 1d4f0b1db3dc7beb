/** A layer of a GeoPackage, with or without shapes, as comma-separated text. */
import { InputError, messageOf, refuse } from "../../base/errors.js";
import { type Gdal, loadGdal } from "../maps/gdal.js";
import { allBytes, choosePart } from "./bytes.js";
import type { OpenTable } from "./open-table.js";
import { type TextFile, textInMemory } from "./text.js";

interface Layer {
  readonly name: string;
  readonly geometryFields: readonly { readonly coordinateSystem?: { readonly wkt: string } | null }[];
}

async function withLayers<Value>(
  path: string,
  work: (layers: Layer[], gdal: Gdal, dataset: number, folder: string) => Value,
): Promise<Value> {
  const [bytes, gdal] = [await allBytes(path), await loadGdal()];
  try {
    return gdal.withFiles({ "table.gpkg": bytes }, (folder) =>
      gdal.withDataset(`${folder}/table.gpkg`, "GPKG", (dataset) => {
        const flags = ["-json", "-so", "-nomd"];
        const options = gdal.withList(flags, (list) => gdal.call("GDALVectorInfoOptionsNew", list, 0));
        const { layers } = JSON.parse(gdal.text("GDALVectorInfo", dataset, options));
        gdal.call("GDALVectorInfoOptionsFree", options);
        return work(layers, gdal, dataset, folder);
      }),
    );
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse(`${path} cannot be read as a GeoPackage: ${messageOf(error)}. Export it again.`);
  }
}

export const hasShapes = (path: string): Promise<boolean> =>
  withLayers(path, (layers) => layers.some(({ geometryFields }) => geometryFields.length > 0));

export function layerAsText(path: string): Promise<{ text: TextFile; geometry: OpenTable["geometry"] }> {
  return withLayers(path, (layers, gdal, dataset, folder) => {
    const names = layers.map(({ name }) => name);
    // Where the path goes into an archive, it names the GeoPackage and not a layer.
    const name = names.length === 1 && /\.gpkg$/i.test(path) ? names[0] : choosePart(path, names, "layer");
    const [shape] = layers[names.indexOf(name)].geometryFields;
    const flags = ["-f", "CSV", "-dim", "XY", "-nomd", ...(shape ? ["-lco", "GEOMETRY=AS_WKT"] : []), name];
    const options = gdal.withList(flags, (list) => gdal.call("GDALVectorTranslateOptionsNew", list, 0));
    const written = gdal.withBytes(4, (datasets) => {
      gdal.memory.HEAPU32[datasets >>> 2] = dataset;
      return gdal.call("GDALVectorTranslate", `${folder}/out.csv`, 0, 1, datasets, options, 0);
    });
    gdal.call("GDALVectorTranslateOptionsFree", options);
    if (written !== 0) gdal.call("GDALClose", written);
    // GDAL reports a damaged record and carries on without it.
    const [error] = gdal.takeErrors();
    if (written === 0 || error !== undefined) throw new Error(error ?? "its rows cannot be converted");
    const text = textInMemory(path, new TextDecoder().decode(gdal.memory.FS.readFile(`${folder}/out.csv`)));
    return { text, geometry: shape && { column: "WKT", crs: shape.coordinateSystem?.wkt } };
  });
}
