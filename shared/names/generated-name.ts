import type { Random } from '../engine/random.ts'
import { nameKey } from '../protocol/name.ts'

const QUALITIES = (
  'Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Curious Daring Dazzling Eager Fearless ' +
  'Friendly Frosty Gentle Golden Happy Jazzy Jolly Keen Kind Lively Lucky Merry Mighty Nimble ' +
  'Noble Plucky Polar Quick Rapid Silver Snappy Speedy Starry Sunny Swift Witty'
).split(' ')

const ANIMALS = (
  'Alpaca Badger Bison Cheetah Dolphin Dragon Eagle Falcon Finch Fox Gecko Giraffe Hare Hedgehog ' +
  'Heron Ibis Jaguar Koala Lemur Leopard Llama Lynx Meerkat Narwhal Ocelot Octopus Otter Owl ' +
  'Panda Pelican Penguin Puffin Quokka Robin Seal Tiger Toucan Turtle Wombat Zebra'
).split(' ')

/** A friendly name that says nothing about the player, such as "Plucky Otter". */
export function generateName(random: Random): string {
  return [QUALITIES, ANIMALS].map((words) => words[random.below(words.length)]).join(' ')
}

export function isGeneratedName(name: string): boolean {
  const words = nameKey(name).split(' ')
  const among = (list: string[], i: number) => list.some((word) => nameKey(word) === words[i])
  return words.length === 2 && [QUALITIES, ANIMALS].every(among)
}
