// Runs before the first paint, in browsers too old to parse the app. It must stay ES5.
/* oxlint-disable no-var */
;(function () {
  var page = document.documentElement

  // Cascade layers, <dialog> and Array.prototype.at all came with iOS 15.4.
  if (!('CSSLayerBlockRule' in window && 'HTMLDialogElement' in window && 'at' in [])) {
    page.className = 'too-old'
    document.addEventListener('DOMContentLoaded', function () {
      document.body.innerHTML =
        '<main style="font: 18px/1.5 sans-serif; max-width: 30em; margin: 3em auto; padding: 1em">' +
        '<h1>This browser is too old for Pocket Arcade</h1>' +
        '<p>It needs iOS or iPadOS 15.4, Safari 15.4, Chrome 99, Firefox 98 or later. ' +
        'Update this device, or open this page on another.</p></main>'
    })
    return
  }

  var dark = matchMedia('(prefers-color-scheme: dark)')
  function applyTheme() {
    page.classList.toggle('dark', dark.matches)
    var bar = document.querySelector('meta[name=theme-color]')
    if (bar) bar.setAttribute('content', dark.matches ? '#16132e' : '#fff8ee')
  }
  applyTheme()
  dark.addEventListener('change', applyTheme)
})()
