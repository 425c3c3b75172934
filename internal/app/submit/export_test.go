package submit

var CheckForm = checkForm
