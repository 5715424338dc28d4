import { writeFileSync } from 'node:fs'
import { DOCUMENT_FILE, openApiDocument } from './document.ts'

writeFileSync(DOCUMENT_FILE, JSON.stringify(openApiDocument()))
