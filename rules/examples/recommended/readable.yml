file-readable:
  failing:
    body: [{ repeat: '> ', times: 40 }, Forty quotes deep.]
  passing:
    body: '> One quote deep.'
