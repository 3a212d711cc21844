// A SCORM 1.2 package: a manifest, and one page with everything in it.
import { strToU8, zipSync } from "fflate";
import { escapeHtml, headOf, scriptText } from "../html.js";

/** Moodle's frame is 500 px high, so the element takes what the line above it leaves. */
const STYLE = `html,body{height:100%;margin:0}body{display:flex;flex-direction:column;font:13px/1.4 system-ui,sans-serif}
#record{margin:0;padding:3px 12px}#record.wrong{background:#b42318;color:#fff;font-weight:600}
body>div,min-flow{flex:1;height:100%;min-height:0}`;

function manifest(title: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="minflow" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="exercise" identifierref="page"><title>${title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
`;
}

/** `element` is the markup of an exercise with marks. */
export function scormPackage(title: string, element: string): Blob {
  const scripts = `<script>${scriptText("minflow")}</script>\n<script>${scriptText("scorm")}</script>`;
  const page = `${headOf(title)}\n<style>${STYLE}</style>\n<p id="record" role="status"></p>\n${element}\n${scripts}\n`;
  // The schema allows a title 200 characters.
  const files = {
    "imsmanifest.xml": strToU8(manifest(escapeHtml([...title].slice(0, 200).join("")))),
    "index.html": strToU8(page),
  };
  return new Blob([zipSync(files) as Uint8Array<ArrayBuffer>]);
}
