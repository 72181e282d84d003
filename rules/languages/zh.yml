version: 1
name: Chinese
script: '\p{Script=Han}'
spaced: false
lettersPerWord: 1.6
phrases: {}
