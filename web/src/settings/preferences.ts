import * as v from 'valibot'
import { deviceNotes } from '../app/services.ts'
import { createSignal } from '../state/signal.ts'

const NOTE = 'preferences'

const PreferencesSchema = v.object({
  /** Whether colours carry symbols. */
  symbols: v.fallback(v.boolean(), true),
})

export type Preferences = v.InferOutput<typeof PreferencesSchema>

/** The device's preferences, which all of its players share. */
export const preferences = createSignal<Preferences>(
  deviceNotes.read(NOTE, PreferencesSchema) ?? v.getFallbacks(PreferencesSchema),
)

export function setPreferences(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change })
  deviceNotes.write(NOTE, preferences.get())
}
