version: 1
name: Japanese
script: '[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]'
distinctive: '[\p{Script=Hiragana}\p{Script=Katakana}]'
spaced: false
lettersPerWord: 2.2
phrases: {}
