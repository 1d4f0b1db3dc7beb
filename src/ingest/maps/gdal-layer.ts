/** Reads a shapefile or a GeoPackage through GDAL, leaving coordinates in the file's own CRS. */
import { InputError, messageOf, refuse } from "../../base/errors.js";
import { listed } from "../../base/words.js";
import { type Gdal, loadGdal } from "./gdal.js";
import { type Layer, parseGeoJson } from "./geojson.js";
import { decodeText, readBytes, readSidecar, type Source } from "./source.js";

interface LayerInfo {
  readonly name: string;
  readonly fidColumnName?: string;
  readonly geometryFields: readonly { readonly coordinateSystem?: { readonly wkt: string } | null }[];
}

function listLayers(gdal: Gdal, dataset: number): LayerInfo[] {
  const options = gdal.withList(["-json", "-so", "-nomd"], (list) => gdal.call("GDALVectorInfoOptionsNew", list, 0));
  const info: { layers: LayerInfo[] } = JSON.parse(gdal.text("GDALVectorInfo", dataset, options));
  gdal.call("GDALVectorInfoOptionsFree", options);
  return info.layers.filter((layer) => layer.geometryFields.length > 0);
}

/** The only layer, or the only one named after the role: `town_roads` for the "roads file". */
function chooseLayer(layers: readonly LayerInfo[], { title, role }: Source): LayerInfo {
  if (layers.length === 0) refuse(`${title} has no layer of points, lines or polygons. Save a raster as GeoTIFF.`);
  const word = role.split(" ")[0].toLowerCase().replace(/s$/, "");
  const fitting = layers.length === 1 ? layers : layers.filter(({ name }) => name.toLowerCase().includes(word));
  if (fitting.length === 1) return fitting[0];
  refuse(
    `${title} has the layers ${listed(layers.map(({ name }) => name))}, and it is not clear which to read. ` +
      `Save the right one in a file of its own, or let it alone have "${word}" in its name.`,
  );
}

function exportLayer(gdal: Gdal, dataset: number, layer: LayerInfo, output: string): Uint8Array {
  const flags = ["-f", "GeoJSON", "-a_srs", "NONE", "-dim", "XY", "-nlt", "CONVERT_TO_LINEAR", "-nomd"];
  if (layer.fidColumnName) flags.push("-preserve_fid");
  const options = gdal.withList([...flags, layer.name], (list) => gdal.call("GDALVectorTranslateOptionsNew", list, 0));
  const written = gdal.withBytes(4, (datasets) => {
    gdal.memory.HEAPU32[datasets >>> 2] = dataset;
    return gdal.call("GDALVectorTranslate", output, 0, 1, datasets, options, 0);
  });
  gdal.call("GDALVectorTranslateOptionsFree", options);
  if (written !== 0) gdal.call("GDALClose", written);
  // GDAL reports a damaged record and carries on without it.
  const [error] = gdal.takeErrors();
  if (written === 0 || error !== undefined) throw new Error(error ?? "its features cannot be converted");
  return gdal.memory.FS.readFile(output);
}

export async function readGdalLayer(source: Source): Promise<Layer> {
  const isShapefile = source.format === "shapefile";
  const main = isShapefile ? "layer.shp" : "layer.gpkg";
  const files: Record<string, Uint8Array> = { [main]: await readBytes(source) };
  for (const extension of isShapefile ? [".shx", ".dbf", ".prj", ".cpg"] : []) {
    const content = await readSidecar(source.path, extension);
    if (content !== undefined) files[`layer${extension}`] = content;
  }
  const gdal = await loadGdal();
  const convert = (folder: string): Layer =>
    gdal.withDataset(`${folder}/${main}`, isShapefile ? "ESRI Shapefile" : "GPKG", (dataset) => {
      const layer = chooseLayer(listLayers(gdal, dataset), source);
      const declaredCrs = layer.geometryFields[0].coordinateSystem?.wkt;
      if (declaredCrs === undefined && files["layer.prj"]?.length > 0) {
        refuse(`${source.title} has a .prj file that cannot be read. Mend it, or remove it and give --crs.`);
      }
      const { features } = parseGeoJson(decodeText(exportLayer(gdal, dataset, layer, `${folder}/out.json`)), source);
      const lacksTable = isShapefile && !("layer.dbf" in files);
      const notices = lacksTable
        ? [`${source.name} has no .dbf file beside it, so its features have no attributes.`]
        : [];
      return { features, declaredCrs, notices };
    });
  try {
    return gdal.withFiles(files, convert);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const reason = messageOf(error).replaceAll("/given/", "");
    refuse(
      `${source.title} cannot be read as a ${isShapefile ? "shapefile" : "GeoPackage"}: ${reason}. Export it again.`,
    );
  }
}
