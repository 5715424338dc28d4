import { NativeSelect, Stack } from '@chakra-ui/react'
import { useId } from 'react'
import { Label } from './label.tsx'

interface SelectFieldProps<Value> {
  label: string
  options: readonly { value: Value; label: string }[]
  value: Value
  onChange: (value: Value) => void
}

export function SelectField<Value extends string | number>(props: SelectFieldProps<Value>) {
  const { label, options, value, onChange } = props
  const id = useId()
  return (
    <Stack gap="1" flex="1" minW="0">
      <Label htmlFor={id}>{label}</Label>
      <NativeSelect.Root>
        <NativeSelect.Field
          id={id}
          value={value}
          onChange={({ currentTarget }) => {
            const chosen = options[currentTarget.selectedIndex]
            if (chosen) onChange(chosen.value)
          }}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </Stack>
  )
}
