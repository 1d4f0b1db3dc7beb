/** Apart from the writers, so that the command can list the formats without loading a chart library. */
export const REPORT_FORMATS = ["html"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export interface ReportOptions {
  /** By default `html`. */
  readonly format?: ReportFormat;
}
